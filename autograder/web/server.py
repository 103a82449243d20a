"""Listening on a port, with the services running."""

import contextlib
import logging
import socket
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import waitress

from autograder.actions.sign_in import tokens
from autograder.course.errors import Refusal
from autograder.course.lti import is_loopback
from autograder.web import services
from autograder.web.access import LARGEST_REQUEST_MB
from autograder.web.app import create_app
from autograder.web.arrival import TimedChannel
from autograder.web.site import Site

THREADS = 16


class Server:
    """The site, bound to its port. Call `run` inside `with server.services()`."""

    def __init__(
        self, folder: Path, host: str, port: int, url: str | None = None, scheduler: str | None = None
    ) -> None:
        check_address(host, url)
        self._socket = _listen(host, port)
        name = f"[{host}]" if ":" in host else host
        self.app = create_app(folder, url or f"http://{name}:{self._socket.getsockname()[1]}")
        self.site: Site = self.app.extensions["site"]
        self._scheduler = scheduler
        tokens.remember_url(self.site.course, self.site.url)

    @contextlib.contextmanager
    def services(self) -> Iterator[None]:
        with self._socket, services.running(self.site, self._scheduler):
            yield

    def run(self) -> None:
        """Answer requests until Ctrl-C, or SystemExit."""
        address = urlsplit(self.site.url)
        # A request that has to wait for a thread is nothing to warn of.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        largest_mb = self.site.course.settings.submission_mb + 2 * LARGEST_REQUEST_MB
        server = waitress.create_server(
            self.app,
            sockets=[self._socket],
            threads=THREADS,
            connection_limit=900,
            asyncore_use_poll=True,
            url_scheme=address.scheme,
            url_prefix=address.path,
            max_request_body_size=int(largest_mb * 1e6),
            ident="autograder",
        )
        server.channel_class = TimedChannel
        server.run()


def check_address(host: str, url: str | None) -> None:
    """Tokens and grades must not cross a network in the clear."""
    if url is None:
        if not is_loopback(host):
            raise Refusal(
                f"To listen on {host}, put the site behind a reverse proxy with TLS, and give its address as "
                "--url https://... Or leave --host out, and use an SSH tunnel."
            )
        return
    try:
        address = urlsplit(url)
        is_plain = (
            address.hostname and address.port != 0 and not (address.query or address.fragment or address.username)
        )
    except ValueError:
        is_plain = False
    if not is_plain or address.scheme not in ("http", "https"):
        raise Refusal(f"--url {url!r} is not an address such as https://grades.example.edu.")
    if address.scheme != "https" and not (is_loopback(host) and is_loopback(address.hostname or "")):
        raise Refusal("Beyond this machine, --url must start with https://, since links and grades travel over it.")


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise Refusal(f"The site cannot listen on {host}, port {port}: {error.strerror}. Try another --port.") from None
