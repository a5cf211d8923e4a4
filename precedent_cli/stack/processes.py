"""Child processes that never outlive the process that started them."""

import contextlib
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from threading import Event
from typing import Self

import httpx
import psutil

from precedent.errors import Unavailable

LOOPBACK = "127.0.0.1"
START_SECONDS = 600
STOP_SECONDS = 20
LOG_BYTES = 10_000_000

# Blocks on a pipe that only the parent holds, so it wakes however the parent ends, `kill -9` included.
_WATCHDOG = 'read _; kill -s "$1" -- "-$2"; n=0; while kill -s 0 -- "-$2"; do [ $((n += 1)) -gt "$3" ] && kill -s KILL -- "-$2" && break; sleep 1; done'  # noqa: E501


class Stopped(Exception):
    """The stack was told to stop while a part was installing or starting."""


class Child:
    """One program in a process group of its own, with `<name>.log` and `<name>.pid` in `folder`."""

    def __init__(
        self,
        name: str,
        command: Sequence[str | Path],
        folder: Path,
        env: Mapping[str, str],
        *,
        cwd: Path | None = None,
        account: tuple[int, int] | None = None,
        stop_signal: signal.Signals = signal.SIGTERM,
    ) -> None:
        self.name = name
        self.log = folder / f"{name}.log"
        self._pid_file = folder / f"{name}.pid"
        self._command, self._env, self._cwd = command, env, cwd or folder
        self._account, self._stop_signal = account, stop_signal
        self._process: subprocess.Popen[bytes] | None = None
        self._watchdog: subprocess.Popen[bytes] | None = None

    @property
    def alive(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    @property
    def exit_status(self) -> int | None:
        return self._process.poll() if self._process else None

    def start(self) -> None:
        self.stop()
        end_leftover(self._pid_file, self._stop_signal)
        if self.log.exists() and self.log.stat().st_size > LOG_BYTES:
            self.log.replace(self.log.with_suffix(".old.log"))
        user, group = self._account or (None, None)
        with self.log.open("ab") as log:
            try:
                self._process = subprocess.Popen(
                    self._command,
                    cwd=self._cwd,
                    env=self._env,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                    user=user,
                    group=group,
                    extra_groups=[] if self._account else None,
                )
            except OSError as error:
                raise Unavailable(f"cannot run {self._command[0]}: {error.strerror}") from None
        pid = self._process.pid
        self._watchdog = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG, "watchdog", self._stop_signal.name[3:], str(pid), str(STOP_SECONDS)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._pid_file.write_text(f"{pid} {psutil.Process(pid).create_time()}")

    def wait_until(self, ready: Callable[[], bool], stopping: Event, seconds: int = START_SECONDS) -> None:
        """Return once `ready` holds; raise with the end of the log if the program dies or hangs first."""
        deadline = time.monotonic() + seconds
        while not ready():
            if not self.alive or time.monotonic() > deadline:
                fault = f"did not answer in {seconds} s" if self.alive else "stopped while starting"
                self.stop()
                raise Unavailable(f"{self.name} {fault}; {self.log} ends with:\n{last_lines(self.log)}")
            if stopping.wait(0.2):
                raise Stopped

    def run(self, stopping: Event) -> None:
        """Run a program that ends by itself, and raise unless it succeeds."""
        with self:
            self.wait_until(lambda: self.exit_status == 0, stopping)

    def stop(self) -> None:
        """Ask the program to end, then end whatever is left of its group."""
        process, watchdog = self._process, self._watchdog
        if process is None or watchdog is None:
            return
        if process.poll() is None:
            process.send_signal(self._stop_signal)
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(STOP_SECONDS)
        _kill_group(process.pid)
        process.wait()
        watchdog.kill()
        watchdog.communicate()
        self._pid_file.unlink(missing_ok=True)
        self._process = self._watchdog = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def end_leftover(pid_file: Path, stop_signal: signal.Signals = signal.SIGTERM) -> None:
    """An earlier run's program may still be stopping, or have lost its watchdog. Its start time proves it ours."""
    with contextlib.suppress(OSError, ValueError, psutil.Error):
        pid, created = pid_file.read_text().split()
        leftover = psutil.Process(int(pid))
        if leftover.create_time() == float(created):
            leftover.send_signal(stop_signal)
            psutil.wait_procs([leftover], STOP_SECONDS)
            _kill_group(leftover.pid)


def _kill_group(leader: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


def free_port(preferred: int = 0) -> int:
    """A loopback port that nothing listens on: `preferred` if that one is free."""
    try:
        listener = socket.create_server((LOOPBACK, preferred))
    except OSError:
        listener = socket.create_server((LOOPBACK, 0))
    with listener:
        return int(listener.getsockname()[1])


def kept_port(note: Path) -> int:
    """The port that the file `note` names if it is free, so that addresses last from run to run; else a new one."""
    try:
        port = free_port(int(note.read_text()))
    except (OSError, ValueError, OverflowError):
        port = free_port()
    note.parent.mkdir(parents=True, exist_ok=True)
    note.write_text(str(port))
    return port


def status_of(url: str, method: str = "GET") -> int | None:
    """The HTTP status that a part on this machine answers with, or None if it does not."""
    try:
        return httpx.request(method, url, timeout=5, trust_env=False).status_code
    except httpx.HTTPError:
        return None


def inherited(*withheld: str) -> dict[str, str]:
    """This process's environment without Precedent's own settings, which hold secrets, and these prefixes."""
    prefixes = ("PRECEDENT_", "GROQ_", "HINDSIGHT_API_KEY", *withheld)
    env = {name: value for name, value in os.environ.items() if not name.startswith(prefixes)}
    # The parts call each other on loopback, which a company's proxy cannot reach.
    direct = ",".join(filter(None, [env.get("no_proxy") or env.get("NO_PROXY"), LOOPBACK, "localhost"]))
    return env | {"no_proxy": direct, "NO_PROXY": direct}


def shared_environment(name: str) -> dict[str, str]:
    """The variables in one of this package's .env files, which the compose files read too."""
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return dict(line.split("=", 1) for line in lines if line and not line.startswith("#"))


def last_lines(log: Path, count: int = 8) -> str:
    lines = log.read_bytes()[-8000:].decode(errors="replace").strip().splitlines()
    return "\n".join(f"    {line[:300]}" for line in list(dict.fromkeys(lines))[-count:])
