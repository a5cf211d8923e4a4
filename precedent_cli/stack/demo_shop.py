"""Serve the demo's shop on loopback, and register it as a site."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import msgspec

from precedent.versions.sites import register_site
from precedent.workspace import Workspace
from precedent_cli.shell import bundled
from precedent_cli.stack.processes import LOOPBACK, kept_port


class _Site(msgspec.Struct):
    name: str
    folder: str
    path: str


class _Demo(msgspec.Struct):
    site: _Site


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving_demo_shop(workspace: Workspace) -> Iterator[str]:
    """Yields a line that tells where the shop is."""
    history = bundled("seed_history")
    site = msgspec.json.decode((history / "demo.json").read_bytes(), type=_Demo).site
    port = kept_port(workspace.folder / "stack" / "shop.port")
    with ThreadingHTTPServer((LOOPBACK, port), partial(_Files, directory=str(history / site.folder))) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            address = f"http://{LOOPBACK}:{port}/"
            register_site(workspace, site.name, address + site.path, workspace.owner.author("import"))
            yield f"The demo's shop, {site.name}, is at {address}"
        finally:
            server.shutdown()
