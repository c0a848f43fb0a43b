"""A modest phone: a site served gzipped down one 10 Mbit/s line, and a processor that is mostly busy."""

import gzip
import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path

from tools.site.serve import SiteHandler, SiteServer

BITS_A_SECOND = 10_000_000
ROUND_TRIP_SECONDS = 0.04
PACKET = 16_384


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes())


class _Handler(SiteHandler):
    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            self.send_error(404)
            return
        body = gzipped(path)
        time.sleep(ROUND_TRIP_SECONDS)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            time.sleep(self.server.wait_to_send(len(packet)))
            self.wfile.write(packet)


class SlowLine(SiteServer):
    """Chromium's own throttling is set for one page, so the line is slowed here, for workers too."""

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(site)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self._lock, self._free_at = threading.Lock(), 0
        for path in site.rglob("*.*"):
            gzipped(path)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def wait_to_send(self, size):
        """Seconds until that many bytes have passed, after all that are queued on any connection."""
        with self._lock:
            now = time.monotonic()
            self._free_at = max(self._free_at, now) + size * 8 / BITS_A_SECOND
            return self._free_at - now


@contextmanager
def busy_processor(loops_a_core=2):
    """Chromium's own slowing leaves workers at full speed, so each core is given other work instead."""
    with ExitStack() as stack:
        for _ in range(loops_a_core * len(os.sched_getaffinity(0))):
            stack.callback(stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"])).kill)
        yield
