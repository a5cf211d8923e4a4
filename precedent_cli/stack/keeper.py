"""Keep the stack's parts running: each starts in the background, and again whenever it dies."""

import time
from collections.abc import Callable
from threading import Event, Thread
from typing import Protocol

from precedent.errors import PrecedentError
from precedent_cli.stack.processes import Stopped

LONGEST_PAUSE = 300
SETTLED_SECONDS = 60


class Part(Protocol):
    name: str

    @property
    def alive(self) -> bool: ...

    def start(self) -> None:
        """Install it if need be, and return once it answers."""

    def stop(self) -> None: ...


class Keeper:
    """Watches one part from a thread of its own. `changed` is called each time `ready` changes."""

    def __init__(
        self,
        part: Part,
        stopping: Event,
        say: Callable[[str], None],
        changed: Callable[["Keeper"], None] = lambda _: None,
        after: "Keeper | None" = None,
    ) -> None:
        self.part, self.ready = part, False
        self._stopping, self._say, self._changed, self._after = stopping, say, changed, after
        self._thread = Thread(target=self._keep, name=part.name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def join(self) -> None:
        """After `stopping` is set, wait until nothing more will be started."""
        self._thread.join()

    def _keep(self) -> None:
        pause, last_fault = 1.0, ""
        while not self._stopping.is_set():
            if self._after and not self._after.ready:
                self._stopping.wait(0.2)
                continue
            try:
                lived = self._run_once()
                fault = f"{self.part.name} stopped; starting it again."
                if lived > SETTLED_SECONDS:
                    pause, last_fault = 1.0, ""
            except Stopped:
                return
            except Exception as error:  # Whatever went wrong, the service goes on without this part.
                cause = str(error) if isinstance(error, PrecedentError) else repr(error)
                fault = f"{self.part.name} is not running, and will be tried again: {cause}"
            if fault.splitlines()[0] != last_fault and not self._stopping.is_set():
                last_fault = fault.splitlines()[0]
                self._say(f"warning: {fault}")
            self._stopping.wait(pause)
            pause = min(pause * 2, LONGEST_PAUSE)

    def _run_once(self) -> float:
        """How many seconds the part lived."""
        self.part.start()
        began = time.monotonic()
        self.ready = True
        try:
            self._changed(self)
            while self.part.alive:
                if self._stopping.wait(0.5):
                    raise Stopped
        finally:
            self.ready = False
            self._changed(self)
        return time.monotonic() - began
