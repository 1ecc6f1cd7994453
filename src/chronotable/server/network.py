"""The socket that the server listens on, and the addresses that reach it."""

import errno
import ipaddress
import socket

from chronotable.kernel.errors import BadOption, quoted

# Reserved for documentation. Aiming a UDP socket at it sends nothing, and picks an interface.
_ELSEWHERE = ("192.0.2.1", 9)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        # On `::` we advertise the machine's IPv4 address, so that must be served too.
        both = family == socket.AF_INET6 and host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise BadOption(f"there is no host {quoted(host)}") from None
    except OSError as error:
        causes = {
            errno.EADDRINUSE: "it is already in use. Choose another with --port",
            errno.EACCES: "only an administrator may use it. Choose one above 1023 with --port",
            errno.EADDRNOTAVAIL: f"{host} is not an address of this machine",
        }
        cause = causes.get(error.errno or 0, error.strerror)
        raise BadOption(f"cannot listen on port {port}: {cause}") from None


def addresses(listening: socket.socket) -> tuple[str, str | None]:
    """The server's URL on this machine, and on its network if it listens there."""
    host, port = listening.getsockname()[:2]
    if not ipaddress.ip_address(host).is_unspecified:
        return _url(host, port), None if is_loopback(host) else _url(host, port)
    here = _url("::1" if ":" in host else "127.0.0.1", port)
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)
            return here, _url(probe.getsockname()[0], port)
    except OSError:
        return here, None


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost"


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
