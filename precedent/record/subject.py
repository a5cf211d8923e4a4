"""How the entries about one subject add up to an item on a given day."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

import msgspec

from precedent.record.entry import Entry
from precedent.record.kinds import KINDS, OPEN_STATUSES, Item, Work, key_of

# These say for themselves when they hold, so a later entry corrects them for every date.
SELF_DATED = frozenset({"raised_on", "opened_on", "prepared_on", "left_on", "retired_on", "first_due"})
WITH_STATUS = ("status_text", "closed_on", "accepted_until")
"""The fields that mean something only beside the status that they came with."""
_STATUS_FIELDS = frozenset({"status", "status_text", "closed_on"})


class Turnover(NamedTuple):
    """A change of status."""

    on: date
    status: str
    text: str | None


class Subject:
    """The entries that count about one thing, in the log's order. Never changed once made."""

    __slots__ = ("_keys", "_latest", "_settled", "entries", "kind", "uid")

    def __init__(self, entries: tuple[Entry, ...]) -> None:
        self.entries = entries
        self.kind = KINDS[entries[0].kind]
        self.uid = entries[0].subject
        self._latest: Item | None = None
        self._settled = date.min
        self._keys: tuple[str, ...] | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        """The keys that it answers to (see `key_of`): former ones too, unless its kind gives those to others."""
        if self._keys is None:
            fields: dict[str, Any] = {}
            keys = []
            for entry in self.entries:
                if renamed := {part: entry.changes[part] for part in self.kind.key if part in entry.changes}:
                    fields |= renamed
                    keys.append(key_of(self.kind, fields))
            self._keys = tuple(keys[-1:] if self.kind.reuses_keys else dict.fromkeys(keys))
        return self._keys

    @property
    def latest(self) -> Item:
        """The item once everything said about it has taken effect."""
        if self._latest is None:
            latest, self._settled = _fold(self.kind, self.entries, date.max)
            self._latest = latest
        return self._latest

    def on(self, day: date, known_at: date | None = None) -> Item | None:
        """The item on that day, or None where it did not exist or was not known."""
        item = self._latest or self.latest
        if known_at and any(entry.recorded_on > known_at for entry in self.entries):
            if self.entries[0].recorded_on > known_at:
                return None
            item, _ = _fold(self.kind, [entry for entry in self.entries if entry.recorded_on <= known_at], day)
        elif day < self._settled:
            item, _ = _fold(self.kind, self.entries, day)
        began = getattr(item, item.begins) if item.begins else None
        return None if began and began > day else item

    def turning_days(self) -> list[date]:
        """In order, every day on which `on` may give something else than on the day before, or first gives anything."""
        begins, first = self.kind.begins, self.entries[0].changes
        days = {date.min, *(entry.effective for entry in self.entries[1:] if entry.effective)}
        for name in filter(None, (begins, "requirement_changed_on")):
            days.update(date.fromisoformat(said) for entry in self.entries if (said := entry.changes.get(name)))
        if issubclass(self.kind, Work):
            days.update(turnover.on for turnover in status_history(self.entries))
        if begins and len(self.entries) == 1 and first.get(begins):
            began = date.fromisoformat(first[begins])
            return sorted(day for day in days if day >= began)
        return sorted(days)


def merged(entries: Iterable[Entry]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for entry in entries:
        fields.update(entry.changes)
    return fields


def _fold(kind: type[Item], entries: Sequence[Entry], day: date) -> tuple[Item, date]:
    """The item on a day, and the first day from which it no longer changes."""
    if len(entries) == 1:
        held, fields, settled = entries, dict(entries[0].changes), date.min
    else:
        later = sorted(entries[1:], key=lambda entry: entry.effective or date.min)
        settled = later[-1].effective or date.min
        held = [entries[0], *(entry for entry in later if (entry.effective or date.min) <= day)]
        fields = merged(held)
        for entry in entries:
            fields.update({name: entry.changes[name] for name in SELF_DATED & entry.changes.keys()})
        if changed := [e.changes["requirement_changed_on"] for e in entries if "requirement_changed_on" in e.changes]:
            # A requirement changes many times; on an earlier day, an earlier change is the one that counts.
            past = (value for value in reversed(changed) if value is None or value <= day.isoformat())
            fields["requirement_changed_on"] = next(past, changed[-1])
            settled = max(settled, date.fromisoformat(changed[-1]) if changed[-1] else date.min)

    if issubclass(kind, Work):
        turnovers = status_history(entries)
        settled = max(settled, turnovers[-1].on)
        now = next((turnover for turnover in reversed(turnovers) if turnover.on <= day), turnovers[0])
        fields["status"], fields["status_text"] = now.status, now.text
        fields["closed_on"] = None if now.status in OPEN_STATUSES else now.on
        dues = [fields["first_due"]] if fields.get("first_due") else []
        for entry in held:
            # A date that has always held, given in a later batch, corrects a misreading and is no slip.
            if "due" in entry.changes and entry.effective is None and entry.batch != entries[0].batch:
                dues = dues[: bool(fields.get("first_due"))]
            if (due := entry.changes.get("due")) and [due] != dues[-1:]:
                dues.append(due)
        fields["dues"] = dues
    fields["uid"] = entries[0].subject
    return build(kind, fields), settled


def build(kind: type[Item], fields: dict[str, Any]) -> Item:
    """An emptied field takes its default. Raises `msgspec.ValidationError` for a missing or ill-typed one."""
    return msgspec.convert({name: value for name, value in fields.items() if value is not None}, kind)


def status_history(entries: Sequence[Entry]) -> list[Turnover]:
    """Each change of status by date, starting from open. What was said later wins from its own date onwards."""
    history = [Turnover(date.min, "open", None)]
    for index, entry in enumerate(entries):
        changes, last = entry.changes, history[-1]
        if _STATUS_FIELDS.isdisjoint(changes):
            continue
        dated = date.fromisoformat(changes["closed_on"]) if changes.get("closed_on") else None
        if "status" in changes:
            status = changes["status"] or ("closed" if dated else "open")
        elif "closed_on" in changes and not any(earlier.changes.get("status") for earlier in entries[:index]):
            status = "closed" if dated else "open"
        else:
            status = last.status
        text = changes.get("status_text", last.text if status == last.status else None)
        if status == last.status and len(history) > 1:
            # The same status again corrects its date or its wording.
            history.pop()
            on = dated if dated and status not in OPEN_STATUSES else last.on
        elif status in OPEN_STATUSES:
            on = (entry.effective if index else None) or date.min
        else:
            on = dated or entry.effective or entry.recorded_on
        history = [history[0], *(turnover for turnover in history[1:] if turnover.on < on), Turnover(on, status, text)]
    return history
