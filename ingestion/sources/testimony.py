"""What one source and what people have said about an item, and whose word stands."""

import hashlib
from collections.abc import Collection, Mapping
from datetime import date
from functools import cached_property
from typing import Any

from ingestion.sources.trackers import TrackerState
from ingestion.word_lists import words
from precedent.record.entry import as_stored, encode
from precedent.record.kinds import OPEN_STATUSES, AuditRequest, EvidenceRuling, Review, RiskAcceptance
from precedent.record.subject import WITH_STATUS, Subject, merged

_RULINGS = (Review, EvidenceRuling, RiskAcceptance)
_MOST_HELD = 20


class Testimony:
    def __init__(self, subject: Subject, tracker: TrackerState) -> None:
        self.subject, self._tracker = subject, tracker
        self.entries = [entry for entry in subject.entries if entry.source.tracker == tracker.name]
        """The source's own."""
        self.said = self.entries[0].changes if len(self.entries) == 1 else merged(self.entries)
        """The source's last word that was applied."""

    @cached_property
    def now(self) -> dict[str, Any]:
        now: dict[str, Any] = as_stored(self.subject.latest)
        return now

    @cached_property
    def _by_people(self) -> dict[str, Any]:
        return merged(entry for entry in self.subject.entries if entry.source.via != "import")

    @cached_property
    def held(self) -> dict[str, list[str]]:
        """What the source has said against a person's word, unless that word has been undone."""
        return {
            name: digests
            for name, digests in self._tracker.remembered.held.get(self.subject.uid, {}).items()
            if {name, "status" if name in WITH_STATUS else name} & self._by_people.keys()
        }

    def is_news(self, name: str, value: Any) -> bool:
        """Whether it is not what the source said last."""
        return _digest(value) != self.held[name][-1] if name in self.held else bool(value != self.said.get(name))

    def was_given(self, name: str, value: Any) -> bool:
        """Whether the source has ever said it."""
        if (name, value) == ("status", "to_do"):  # Being on the list says as much.
            return True
        return value in self._given(name) or _digest(value) in self.held.get(name, ())

    def _given(self, name: str) -> list[Any]:
        later = (entry.changes[name] for entry in self.entries[1:] if name in entry.changes)
        return [self.entries[0].changes.get(name), *later] if self.entries else []

    def since(self, name: str) -> date | None:
        """From when the source's last word on a field has held."""
        names = ("status", *WITH_STATUS) if name in ("status", *WITH_STATUS) else (name,)
        setting = (entry for entry in reversed(self.entries) if not entry.changes.keys().isdisjoint(names))
        return next(setting, self.entries[0]).effective

    def is_by_hand(self, name: str) -> bool:
        """Whether a field stands as a person set it."""
        return name in self._by_people and plain(name, self._by_people[name]) == plain(name, self.now[name])

    def is_ruled(self, name: str) -> bool:
        if self.subject.kind is AuditRequest:
            # Who sees to a request is ours to say. How it stands, and when it is due, is the auditor's.
            return name in ("owner", "control", "withdrawn_on") and self.is_by_hand(name)
        is_ruling = self.subject.kind in _RULINGS or (name == "status" and self.now[name] in ("dismissed", "accepted"))
        return is_ruling and self.is_by_hand(name)

    def is_disputed(self, name: str, value: Any) -> bool:
        """Whether a value is against a person's word, which the source has not come to agree with."""
        standing = plain(name, self.now[name])
        if not self.is_by_hand(name) or plain(name, value) == standing:
            return False
        agreed = self.entries and name not in self.held and plain(name, self.said.get(name)) == standing
        return self.is_ruled(name) or not agreed

    def reopens(self, fields: Mapping[str, Any], changed: Collection[str]) -> bool:
        """Whether the source has a new word, such as "Reopened", for an open item that a person has closed."""
        if "status_text" not in changed or self.now["status"] != "closed" or not self.is_by_hand("status"):
            return False
        text, status = fields.get("status_text") or "", plain("status", fields.get("status"))
        known = {"", words(status), *(words(said or "") for said in self._given("status_text"))}
        return status in OPEN_STATUSES and words(text) not in known and not self.was_given("status_text", text)

    def hold(self, kept: Mapping[str, Any], applied: Collection[str]) -> None:
        """Remember what was not applied, so that the same again is no news."""
        held = self.held | {name: [*self.held.get(name, ())[-_MOST_HELD:], _digest(kept[name])] for name in kept}
        self._tracker.remembered.held.pop(self.subject.uid, None)
        if held := {name: digests for name, digests in held.items() if name not in applied}:
            self._tracker.remembered.held[self.subject.uid] = held
        self.held = held


def plain(name: str, value: Any) -> Any:
    return value or ("open" if name == "status" else None)


def _digest(value: Any) -> str:
    """What was not applied is remembered by digest, so that no name is left where a redaction would not find it."""
    return hashlib.sha256(encode(value)).hexdigest()[:12]
