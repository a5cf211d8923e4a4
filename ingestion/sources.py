"""Which tracker a table is an export of, and what the record remembers about that tracker."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec import Struct
from rapidfuzz import fuzz

from ingestion.layout import ALIKE, Layout, shape_of
from ingestion.mapping import file_stem, kind_in_name
from ingestion.table import Table
from ingestion.wording import words
from precedent.record.entry import as_stored
from precedent.record.kinds import Item, RejectedRow, Tracker, fold
from precedent.record.ledger import Ledger
from precedent.record.subject import Subject

Held = dict[str, dict[str, list[str]]]
"""By uid and field, digests of what a source has said against a person's word, the latest last."""
_COMPARED = 200


class Remembered(Struct, omit_defaults=True):
    layouts: list[Layout] = msgspec.field(default_factory=list)
    held: Held = msgspec.field(default_factory=dict)


@dataclass(eq=False)
class TrackerState:
    """A source as an import changes it."""

    name: str
    uid: str = field(default_factory=lambda: os.urandom(8).hex())
    remembered: Remembered = field(default_factory=Remembered)
    rejected: list[RejectedRow] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    stored: dict[str, Any] = field(default_factory=dict)

    def fields(self) -> dict[str, Any]:
        now: dict[str, Any] = as_stored(
            {"id": self.name, "rejected": self.rejected, "missing": self.missing, "remembered": self.remembered}
        )
        return now

    def changes(self) -> dict[str, Any]:
        return {name: value for name, value in self.fields().items() if value != self.stored.get(name)}

    def layout_for(self, table: Table, kind: str | None) -> Layout | None:
        fitting = [
            layout
            for layout in self.remembered.layouts
            if layout.likeness(table) >= ALIKE and kind in (None, layout.kind)
        ]
        return max(
            fitting,
            key=lambda layout: (layout.likeness(table), layout.headers == tuple(sorted(set(table.keys)))),
            default=None,
        )

    def remember(self, old: Layout | None, new: Layout) -> None:
        layouts = self.remembered.layouts
        if old in layouts:
            layouts[layouts.index(old)] = new
        else:
            layouts.append(new)


def trackers_in(ledger: Ledger) -> dict[str, TrackerState]:
    """By folded name."""
    found = {}
    for subject in ledger.subjects(Tracker).values():
        tracker = subject.latest
        assert isinstance(tracker, Tracker)
        state = TrackerState(
            tracker.id,
            tracker.uid,
            msgspec.convert(as_stored(tracker.remembered), Remembered),
            list(tracker.rejected),
            list(tracker.missing),
        )
        state.stored = state.fields()
        found[fold(tracker.id)] = state
    return found


def members(ledger: Ledger, kind: type[Item]) -> Mapping[str, dict[str, Subject]]:
    """The items that each source has spoken of, by the folded id that it gave them."""
    found: dict[str, dict[str, Subject]] = defaultdict(dict)
    for subject in ledger.subjects(kind).values():
        for entry in subject.entries:
            if (tracker := entry.source.tracker) and (id := entry.changes.get("id")):
                found[tracker][fold(id.removesuffix(f"@{tracker}"))] = subject
    return found


def plainly_different(one: str | None, other: str | None) -> bool:
    """Whether two titles are of different things, not one thing reworded."""
    if not one or not other or one == other:
        return False
    first, second = words(one[:300]), words(other[:300])
    stems = [{word[:5] for word in said.split() if len(word) > 3} or set(said.split()) for said in (first, second)]
    return len(stems[0] & stems[1]) * 2 < min(map(len, stems)) and fuzz.ratio(first, second) < 70


def undated_name(table: Table) -> str:
    """A file's name without what changes from one export to the next."""
    said = [word for word in words(file_stem(table.file)).split() if not any(map(str.isdigit, word))]
    return "-".join(said)[:40]


@dataclass(frozen=True)
class Export:
    """What tells whose export a table is."""

    table: Table
    titles: Mapping[str, str]
    """By folded id."""
    systems: frozenset[str]
    made_ids: bool


def is_export_of(export: Export, layout: Layout, items: Mapping[str, Subject], *, same_file: bool) -> float:
    """Above 0 if a table of this source's shape is this source's, and higher the surer that is."""
    same_name = undated_name(export.table) in layout.names
    shared = [id for id in export.titles if id in items]
    if shared:
        compared = [(export.titles[id], items[id].latest) for id in shared[:_COMPARED]]
        different = sum(plainly_different(title, getattr(item, "title", None)) for title, item in compared)
        if different >= 0.75 * len(compared) and (
            len(compared) > 1 or same_file or not (same_name or export.table.partial)
        ):
            return 0
        return 1 + len(shared) * (1 - different / len(compared))
    if same_file or not items or not export.titles:
        return 0.5 + 0.2 * same_file + 0.1 * same_name
    known = [subject.latest for subject in list(items.values())[:_COMPARED]]
    systems = {fold(system) for item in known if (system := getattr(item, "system", None))}
    if systems and export.systems and systems.isdisjoint(export.systems) and not same_name:
        return 0
    if export.made_ids:
        return 0.5 * (same_name or export.table.partial)
    return 0 if _prefixes(items).isdisjoint(_prefixes(export.titles)) else 0.5 + 0.1 * same_name


def _prefixes(ids: Collection[str]) -> set[str]:
    """The letters before an id's number, such as a Jira project's."""
    return {"" if len(id) == 36 else re.split(r"\d", id, maxsplit=1)[0] for id in list(ids)[:5000]}


def new_name(table: Table, taken: Sequence[str]) -> str:
    named = kind_in_name(table)
    name = (named.kind if named else None) or shape_of(table) or undated_name(table) or "tracker"
    options = (name if number == 1 else f"{name}-{number}" for number in range(1, len(taken) + 2))
    return next(option for option in options if fold(option) not in taken)
