"""`precedent up` as a user runs it: a process, its printed lines, and what it announces to other commands."""

import json
import os
import re
import signal
import subprocess

import httpx
import psutil

from tests.support.command import COMMAND
from tests.support.stack import wait_for


class Up:
    def __init__(self, home, *arguments, command=COMMAND, cwd=None, **environment):
        self.home, self.demo = home, ["--demo"] if "--demo" in arguments else []
        self.folder = home / "demo" if self.demo else home
        self.env = {**os.environ, "PRECEDENT_HOME": str(home), **environment}
        self._command, self._cwd = command, cwd
        self._arguments = arguments if "--port" in arguments else (*arguments, "--port", "0")
        self._log = home.with_name(f"{home.name}.out")

    def __enter__(self):
        with self._log.open("wb") as log:
            command = [self._command, "up", *self._arguments]
            self.process = subprocess.Popen(command, env=self.env, cwd=self._cwd, stdout=log, stderr=log)
        try:
            self.url = self.wait_for_line(r"http://127\.0\.0\.1:\d+")[0]
            self.client = self.client_with(self.env.get("PRECEDENT_TOKEN") or self._token())
            assert self.client.get("/health").status_code == 200
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.client.close()
        self.stop()

    def _token(self):
        wait_for((self.folder / "secrets" / "token").exists, "the owner's token")
        return self.secret("token")

    def client_with(self, token):
        headers = {"Authorization": f"Bearer {token}"}
        return httpx.Client(base_url=self.url, headers=headers, timeout=600, trust_env=False)

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(120)

    @property
    def output(self):
        return self._log.read_text()

    def wait_for_line(self, pattern, times=1):
        def found():
            ended, output = self.process.poll() is not None, self.output
            matches = list(re.finditer(pattern, output))
            assert len(matches) >= times or not (ended or "will be tried again" in output), output
            return matches[times - 1 :]

        # Long enough for a first run, which installs the part.
        return wait_for(found, f"`precedent up` to print {pattern!r}", 1800)[0]

    @property
    def announced(self):
        return json.loads((self.folder / "running.json").read_text())

    def secret(self, name):
        return (self.folder / "secrets" / name).read_text()

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def child(self, name):
        return psutil.Process(int((self.folder / "stack" / f"{name}.pid").read_text().split()[0]))

    def run(self, *arguments):
        """The JSON of another command on the same workspace."""
        command = [self._command, *map(str, arguments), *self.demo, "--json"]
        done = subprocess.run(command, env=self.env, cwd=self._cwd, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stderr or done.stdout
        return json.loads(done.stdout)

    def chat(self, message, session="default"):
        reply = self.client.post("/chat", json={"message": message, "session": session})
        assert reply.status_code == 200, reply.text
        return reply.json()


def still_running(processes):
    def is_running(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [process for process in processes if is_running(process)]
