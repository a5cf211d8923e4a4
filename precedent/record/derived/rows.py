"""What one subject comes to in the derived tables: the columns after `retired`, as the driver takes them."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import Any

from precedent.language.prose import plain_title
from precedent.language.terms import naturally
from precedent.record.derived.tables import BY_ID, DATES, NAMES, REFERENCES, SEARCHED, WORDS, indexed, is_digested
from precedent.record.derived.terms import terms_of
from precedent.record.derived.texts import own_text
from precedent.record.kinds import KINDS, Item, fold
from precedent.record.subject import Subject

Row = tuple[Any, ...]
_FIELDS = (*REFERENCES, *NAMES, *WORDS, *DATES)
_as_name = lru_cache(4096)(indexed)
_as_reference = lru_cache(4096)(lambda text: indexed(fold(text)))
_STORED_BY: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(REFERENCES, _as_reference),
    **dict.fromkeys((*NAMES, *WORDS), _as_name),
    **dict.fromkeys(DATES, date.toordinal),
}
_HELD = {
    kind: [(at, name, _STORED_BY[name]) for at, name in enumerate(_FIELDS) if name in kind.__struct_fields__]
    for kind in KINDS.values()
}
_LAST_DAY = date.max.toordinal()
_NO_TEXTS = (None, None)
_as_title = lru_cache(4096)(naturally)
_TERMS_IN_A_ROW = 2000
"""PostgreSQL indexes no text of over a megabyte."""


def key_rows(subject: Subject) -> list[Row]:
    return [(subject.kind.kind, indexed(key)) for key in subject.keys]


def term_rows(subject: Subject) -> list[Row]:
    terms = sorted(set().union(*map(terms_of, subject.entries)))
    return [
        (subject.kind.kind, " ".join(terms[at : at + _TERMS_IN_A_ROW])) for at in range(0, len(terms), _TERMS_IN_A_ROW)
    ]


def item_rows(subject: Subject) -> list[Row]:
    runs: list[tuple[int, Row | None]] = []
    days = subject.turning_days()
    for day in days:
        item = subject.on(day)
        columns = (*_columns(item), *(_texts(item) if day == days[-1] else _NO_TEXTS)) if item else None
        if not runs or runs[-1][1] != columns:
            runs.append((day.toordinal(), columns))
    ends = [*(first - 1 for first, _ in runs[1:]), _LAST_DAY]
    return [(subject.kind.kind, first, last, *row) for (first, row), last in zip(runs, ends, strict=True) if row]


def _texts(item: Item) -> Row:
    if not isinstance(item, SEARCHED):
        return _NO_TEXTS
    title = plain_title(getattr(item, "title", None))
    return _as_title(title) if title else None, own_text(item)


def _columns(item: Item) -> Row:
    values: list[Any] = [None] * len(_FIELDS)
    for at, name, stored in _HELD[type(item)]:
        if (value := getattr(item, name)) and not isinstance(value, tuple):
            values[at] = stored(value)
    began = getattr(item, item.begins) if item.begins else None
    ref, has_id = _as_reference(item.ref), isinstance(item, BY_ID)
    return (
        ref,
        naturally(item.ref) if has_id else None,
        indexed(item.ref) if has_id and (item.ref != ref.upper() or is_digested(ref)) else None,
        began and began.toordinal(),
        *values,
    )
