"""Telling an older copy by what it would do, where no date tells it. A tracker moves on; a copy of it moves back."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ingestion.columns.rows import Row
from ingestion.report import Doubt
from ingestion.sources.testimony import Testimony, plain
from ingestion.sources.trackers import Members
from ingestion.word_lists import words
from precedent.language.prose import listed
from precedent.record.kinds import OPEN_STATUSES, Work
from precedent.record.subject import WITH_STATUS

_SURE, _SLIGHT = 1.0, 0.5
_ENOUGH = 2 * _SURE
"""One step back is an ordinary change, such as an item that is reopened."""
_OUTWEIGHS = 4
"""A true copy has next to no steps forward, so those back must outnumber them by far."""
_STAGES = {"open": 0, "in_progress": 1}
_ENDED = 2


class OlderCopy(Doubt, frozen=True):
    """A person settles it by saying whether the file is newer or older."""

    def __str__(self) -> str:
        return f"{self.text}; --newer applies them, and --older confirms that it is a copy"


@dataclass
class Signs:
    """Of one file, over all its sheets."""

    back: float = 0
    forward: float = 0
    changes: int = 0
    reopened_by_source: int = 0
    """Items that a person had closed. That a source reopens them is no sign by itself."""
    is_later: bool = False
    """Some row says that it was updated after the source last gave it."""
    causes: dict[str, None] = field(default_factory=dict)

    def note_new(self, row: Row) -> None:
        """A closed item that is unknown may have been cleared from the tracker since."""
        self.forward += _SURE * (plain("status", row.fields.get("status")) in OPEN_STATUSES)

    def note_change(self, changed: Mapping[str, Any], testimony: Testimony, *, partial: bool) -> None:
        steps = [
            self._status_step(changed, testimony) if name == "status" else self._step(name, value, testimony)
            for name, value in changed.items()
            if name not in (*WITH_STATUS, "extra")
        ]
        self.changes += bool(steps)
        # A single ticket is sent because it has just changed, however it has.
        self.back += min(-sum(step for step in steps if step < 0), _SURE if partial else _ENOUGH)
        self.forward += max([0, *steps])

    def _status_step(self, changed: Mapping[str, Any], testimony: Testimony) -> float:
        new, old = plain("status", changed["status"]), plain("status", testimony.said.get("status"))
        stages = _STAGES.get(new, _ENDED) - _STAGES.get(old, _ENDED)
        text = changed.get("status_text")
        if "reopen" in words(text or "").replace(" ", "") and not testimony.was_given("status_text", text):
            return _SURE
        if stages > 0:
            return -_SLIGHT if testimony.was_given("status", new) else _SURE
        # Under the same word, it is the reading that has changed.
        if stages == 0 or (testimony.said.get("status_text") and "status_text" not in changed):
            return 0
        if old == "closed" and testimony.is_by_hand("status"):
            self.reopened_by_source += 1
            return 0
        return self._back(_SURE, "has earlier states")

    def _step(self, name: str, value: Any, testimony: Testimony) -> float:
        old = testimony.said.get(name)
        if value is None:
            return self._back(_SLIGHT, "has empty cells that were filled")
        if testimony.was_given(name, value):
            return self._back(_SURE, "goes back to earlier values")
        if name == "due" and old:
            return _SURE if value > old else self._back(_SLIGHT, "has earlier due dates")
        if testimony.is_disputed(name, value):
            return self._back(_SLIGHT, "goes against what a person said")
        return _SLIGHT if old is None else 0

    def _back(self, weight: float, cause: str) -> float:
        self.causes[cause] = None
        return -weight

    def note_seen_before(self) -> None:
        self.back -= self._back(_SURE, "was imported before a later export")

    def note_lacking(self, items: Members, ids: Collection[str], missing: Collection[str]) -> None:
        """`items` are the source's, oldest first. An export may leave out what is closed; a copy lacks the newest."""
        lacking = {id: subject.latest for id, subject in items.without(ids).items() if subject.uid not in missing}
        if lacking:
            is_open = any(not isinstance(item, Work) or item.status in OPEN_STATUSES for item in lacking.values())
            weight = (_SURE if is_open else _SLIGHT) + _SLIGHT * (list(items)[-1] in lacking)
            self.back -= self._back(weight + _SURE * self.reopened_by_source, "has fewer rows")

    @property
    def may_be_older(self) -> bool:
        return bool(self.changes) and not self.is_later

    @property
    def is_older(self) -> bool:
        return self.may_be_older and self.back >= _ENOUGH and self.back > _OUTWEIGHS * self.forward

    def doubt(self, waiting: Sequence[str]) -> OlderCopy:
        return OlderCopy(
            f"it looks like an older copy, since it {listed(self.causes)}, so its changes to {listed(waiting, 6)} "
            "wait until a person who imports it says whether it is newer",
            (),
        )
