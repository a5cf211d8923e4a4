"""Keeps the last few states, for as long as the log has not grown."""

import threading
from datetime import date

from precedent.record.entry import UNDO
from precedent.record.ledger import Ledger
from precedent.record.log import Record
from precedent.state.state import State

_KEPT = 3


class States:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._lock = threading.Lock()
        self._ledger: Ledger | None = None
        self._kept: dict[tuple[date, date | None], State] = {}

    def on(self, as_of: date, known_at: date | None) -> State:
        ledger = self._record.ledger()
        with self._lock:
            if ledger is not self._ledger:
                self._ledger, self._kept = ledger, {}
            state = self._kept.pop((as_of, known_at), None) or State(_as_known(ledger, known_at), as_of, known_at)
            self._kept[as_of, known_at] = state
            if len(self._kept) > _KEPT:
                del self._kept[next(iter(self._kept))]
            return state


def _as_known(ledger: Ledger, known_at: date | None) -> Ledger:
    if not known_at or not ledger.undone:
        return ledger
    later = [entry.subject for entry in ledger.entries if entry.kind == UNDO and entry.recorded_on > known_at]
    return ledger.before_undoing(later) if later else ledger
