"""Serve site/ on loopback: `python -m tools.site.serve [PORT]`."""

import argparse
import contextlib
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

from tools.site.assets import SITE

# The system's own table is often wrong about these, and browsers refuse a module of the wrong type.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain; charset=utf-8",
}


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves the files of one folder, and never lets a browser use a stale copy."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = SimpleHTTPRequestHandler.extensions_map | _TYPES

    def send_head(self) -> BinaryIO | None:
        """Send the headers and return the open file, or send 404 for anything but a file inside the folder."""
        # A rebuild within the second has the same date, so the date cannot vouch for a browser's copy.
        del self.headers["If-Modified-Since"]
        with contextlib.suppress(ValueError, OSError):
            # Resolved, so that a link cannot lead out of the folder.
            path = Path(self.translate_path(self.path))
            path = (path / "index.html" if path.is_dir() else path).resolve()
            if path.is_relative_to(Path(self.directory).resolve()) and path.is_file():
                return super().send_head()
        self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def handle(self) -> None:
        """Answer a connection's requests. A browser that hangs up is no error."""
        with contextlib.suppress(ConnectionError):
            super().handle()

    def end_headers(self) -> None:
        """End the headers, with one that makes the browser ask again each time."""
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, as a line for each of a visit's sixty files would bury the address."""


class SiteServer(ThreadingHTTPServer):
    """A server that can take a whole page's requests at once."""

    # A page asks for its files all at once, and the default queue of five drops some for a second.
    request_queue_size = 128


def main() -> int:
    """Serve until Ctrl-C, and return the exit status."""
    parser = argparse.ArgumentParser(prog="serve.sh", description="Build the site and serve it on loopback.")
    parser.add_argument("port", nargs="?", type=int, default=8000)
    port = parser.parse_args().port
    try:
        server = SiteServer(("127.0.0.1", port), partial(SiteHandler, directory=str(SITE)))
    except (OSError, OverflowError) as error:
        print(f"Cannot serve on port {port}: {error}. Give another, as in ./serve.sh 8001", file=sys.stderr)
        return 2
    print(f"Unjumble is at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops it)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
    return 0


if __name__ == "__main__":
    sys.exit(main())
