"""The service as a process of its own, and the demo's shop on loopback."""

import os
import re
import subprocess
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import httpx

from precedent_cli.shell import bundled
from tests.support.command import COMMAND
from tests.support.stack import wait_for

TOKEN, WORKFLOW_TOKEN = "the-test-leads-token", "the-test-workflows-token"


class Served:
    """`precedent up` with no embedded parts. `start` again after `kill` comes back on the same workspace."""

    def __init__(self, home, hindsight=None, **environment):
        self.home = home
        server = {"HINDSIGHT_URL": hindsight.url, "HINDSIGHT_API_KEY": hindsight.api_key} if hindsight else {}
        self.environment = {
            "PRECEDENT_TOKEN": TOKEN,
            "PRECEDENT_WORKFLOW_TOKEN": WORKFLOW_TOKEN,
            "PRECEDENT_REQUESTS_PER_MINUTE": "1000000",
            **server,
            **environment,
        }
        self.client = httpx.Client(headers={"Authorization": f"Bearer {TOKEN}"}, timeout=300)

    def start(self):
        env = {**os.environ, "PRECEDENT_HOME": str(self.home), "PRECEDENT_TODAY": "2026-09-29", **self.environment}
        command = [COMMAND, "up", "--port", "0", "--no-hindsight", "--no-n8n"]
        self.process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True)
        self.url = re.search(r"http://[\d.]+:\d+", self.process.stdout.readline())[0]
        wait_for(lambda: self.client.get(f"{self.url}/health").is_success, "the service")
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def post(self, path, headers=None, **body):
        return self.client.post(self.url + path, json=body, headers=headers)

    def tool(self, name, turn=None, **arguments):
        return self.post(f"/tools/{name}", {"X-Precedent-Turn": turn} if turn else None, **arguments)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.client.close()
        if self.process.returncode is None:
            self.process.terminate()
            self.process.communicate(timeout=120)


@contextmanager
def serving_shop():
    """Every version is under `/store_vN/`, and `/live/` shows the one in `.live`. `.on_request` sees each path."""

    class Files(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=str(bundled("seed_history") / "shop"))

        def translate_path(self, path):
            server.on_request(path)
            return super().translate_path(path.replace("/live/", f"/{server.live}/"))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        server.live, server.on_request = "store_v1", lambda path: None
        server.handle_error = lambda *_: None  # A browser that is killed hangs up in mid-answer.
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
