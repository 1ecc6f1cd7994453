FROM python:3.11-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev
WORKDIR /source
COPY pyproject.toml setup.py constraints.txt README.md ./
COPY src src
RUN python -m venv /app \
    && CHRONOTABLE_COMPILE=1 /app/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]"

FROM python:3.11-slim
# For printouts in scripts other than Latin, Greek and Cyrillic.
RUN apt-get update && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk \
    && rm -r /var/lib/apt/lists
COPY --from=build /app /app
RUN useradd --system chronotable && install -d -o chronotable /data
USER chronotable
ENV PATH=/app/bin:$PATH CHRONOTABLE_DB=sqlite:////data/tables.db
VOLUME /data
EXPOSE 8024
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8024/api/ready')"]
CMD ["chronotable", "serve", "--host", "0.0.0.0", "--no-browser"]
