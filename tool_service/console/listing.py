"""Searching, filtering and ordering the items of a kind. What is slow is worked out once for each state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from precedent.readiness.facts import severity_of
from precedent.record.kinds import Item, Person, Work, fold
from precedent.state import State

COLUMNS: Mapping[str, tuple[str, ...]] = {
    "findings": ("id", "title", "system", "severity", "status", "owner", "due"),
    "remediations": ("id", "title", "finding", "status", "owner", "due"),
    "controls": ("id", "title", "system", "owner", "requirement_changed_on"),
    "control_tests": ("tested_on", "control", "result", "tester"),
    "evidence": ("id", "title", "control", "format", "prepared_on", "superseded_by"),
    "audits": ("id", "title", "auditor", "date", "systems"),
    "evidence_rulings": ("format", "auditor", "decision", "topic", "date"),
    "risk_acceptances": ("accepted_on", "finding", "reason", "accepted_by", "expires_on"),
    "systems": ("id", "name", "owner"),
    "people": ("name", "role", "email", "left_on"),
    "reviews": ("quote", "site", "pattern", "decision", "reviewer", "date"),
    "notes": ("text", "category", "about", "date"),
    "passages": ("text", "file", "page"),
    "sources": ("id",),
}
"""In the order of the tabs. The first column is the link to the item."""
STANDINGS = ("open", "overdue", "owner_left", "not_open")
_SEVERITIES = {"critical": 0, "high": 1, "medium": 2, "low": 3}
_MOST_CHOICES = 200


@dataclass(frozen=True)
class Query:
    words: str = ""
    standing: str = ""
    severity: str = ""
    system: str = ""
    owner: str = ""
    sort: str = ""
    """A column, with "-" before it for the other way round."""


def select(state: State, kind: type[Item], query: Query) -> Sequence[Item]:
    items, places = state.all(kind), _order(state, kind, query.sort)
    for name, wanted in (("severity", query.severity), ("system", query.system), ("owner", query.owner)):
        if wanted and name in kind.__struct_fields__:
            values = _column(state, kind, name)
            places = [place for place in places if values[place] == wanted]
    if query.standing in STANDINGS and issubclass(kind, Work):
        fits = state.kept(
            ("console standing", kind, query.standing),
            lambda: [_stands(state, work, query.standing) for work in state.all(kind)],
        )
        places = [place for place in places if fits[place]]
    for word in fold(query.words).split()[:12]:
        texts = state.kept(("console text", kind), lambda: [_text(item) for item in items])
        places = [place for place in places if word in texts[place]]
    return [items[place] for place in places]


def choices(state: State, kind: type[Item], name: str) -> list[str]:
    """The values that a filter offers; none where there are too many to choose from."""
    if name not in kind.__struct_fields__:
        return []
    found = state.kept(("console choices", kind, name), lambda: set(_column(state, kind, name)) - {None})
    return sorted(found, key=fold) if len(found) <= _MOST_CHOICES else []


def _stands(state: State, work: Work, standing: str) -> bool:
    if not state.is_open(work):
        return standing == "not_open"
    if standing == "overdue":
        return work.due is not None and work.due < state.as_of
    return standing == "open" or (standing == "owner_left" and state.departed(work.owner) is not None)


def _text(item: Item) -> str:
    said = [value for name in item.__struct_fields__[2:] if type(value := getattr(item, name)) is str]
    lists = (*getattr(item, "systems", ()), *getattr(item, "wants", ()), *item.extra.values())
    return fold(" ".join((*said, *lists)))


def _column(state: State, kind: type[Item], name: str) -> list[Any]:
    owners: dict[str | None, str | None] = {}

    def owner(item: Any) -> str | None:
        if item.owner not in owners:
            person = state.get(Person, item.owner)
            owners[item.owner] = person.name if person else item.owner
        return owners[item.owner]

    readers: dict[str, Callable[[Any], Any]] = {
        "system": state.system_of,
        "owner": owner,
        "severity": lambda work: severity_of(state, work),
    }
    read = readers.get(name, lambda item: getattr(item, name))
    return state.kept(("console column", kind, name), lambda: [read(item) for item in state.all(kind)])


def _order(state: State, kind: type[Item], sort: str) -> Sequence[int]:
    """By default, what is open comes first, the soonest due at its head; other dated kinds come newest first."""
    name = sort.removeprefix("-")
    if name not in COLUMNS[kind.kind]:
        name = "" if issubclass(kind, Work) else kind.begins or ("date" if kind.kind == "audits" else kind.key[0])
        sort = f"-{name}" if name in (kind.begins, "date") else name

    def arranged() -> list[int]:
        if name:
            values = _column(state, kind, name)
        else:
            works: Sequence[Any] = state.all(kind)
            values = [(work.due.toordinal() if work.due else 10**7) if state.is_open(work) else None for work in works]
        keys = [
            _SEVERITIES.get(value) if name == "severity" else value.casefold() if isinstance(value, str) else value
            for value in values
        ]
        filled = [place for place, key in enumerate(keys) if key is not None]
        filled.sort(key=keys.__getitem__, reverse=sort.startswith("-"))  # type: ignore[arg-type]
        return filled + [place for place in reversed(range(len(keys))) if keys[place] is None]

    return state.kept(("console order", kind, sort), arranged)
