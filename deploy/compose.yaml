# Two servers on one PostgreSQL, behind Caddy, which gets the TLS certificate. See docs/hosting.md.
name: chronotable

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN to the name that players will use}
      SERVERS: one:8024 two:8024
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  one: &server
    build: ..
    restart: unless-stopped
    environment:
      CHRONOTABLE_DB: postgresql://chronotable@database/chronotable
      PGPASSWORD: ${DB_PASSWORD:?set DB_PASSWORD}
      # Only the proxy can reach these servers, so its word for a client's address is trusted.
      FORWARDED_ALLOW_IPS: "*"
    depends_on:
      database: { condition: service_healthy }

  two: *server

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: chronotable
      POSTGRES_PASSWORD: ${DB_PASSWORD:?set DB_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, chronotable]
      interval: 2s
      retries: 30
    volumes:
      - tables:/var/lib/postgresql/data

volumes:
  certificates:
  tables:
