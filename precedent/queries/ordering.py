"""The order of a list, said once for the database's rows and for items that were read."""

import math
from collections.abc import Callable, Iterable
from datetime import date
from operator import attrgetter
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from precedent.language.terms import naturally
from precedent.queries.columns import IS_OPEN, Column
from precedent.record.derived.tables import is_digested, items
from precedent.record.kinds import Item, Work
from precedent.state import State

_NOT_OPEN = date.max.toordinal() + 1
_row = items.c
_DUE = sa.func.coalesce(sa.type_coerce(_row.due, sa.Integer), date.max.toordinal())
PLACE = (
    sa.case((IS_OPEN, _DUE), else_=_NOT_OPEN).label("urgency"),
    _row.sorted_as,
    _row.subject,
    _row.ref,
    _row.written_as,
)
"""What a `Row` is made from. The first three are its place in the usual order."""
Ties = Literal["kind", "urgency", "id", "entry"]
_TIES: dict[Ties, tuple[str, ...]] = {
    "kind": ("kind", "urgency", "sorted_as", "number"),
    "urgency": ("urgency", "sorted_as", "kind", "number"),
    "id": ("sorted_as", "kind", "number"),
    "entry": ("kind", "number"),
}
_OF_ONE_KIND = {"kind": PLACE[:3], "urgency": PLACE[:3], "id": PLACE[1:3], "entry": PLACE[2:3]}


class Row(NamedTuple):
    """An item's place in a list."""

    kind: str
    urgency: int
    """What is open comes first, the soonest due at its head."""
    sorted_as: str
    number: float
    """Of its first entry. What has none comes last."""
    id: str | None
    """None where the table cannot hold it."""
    key: Any = None
    values: tuple[Any, ...] = ()
    """Whatever else the list was asked to say of each."""
    item: Item | None = None
    """Where it has been read."""

    @property
    def identity(self) -> object:
        return (self.kind, self.id) if self.number == math.inf else self.number


def id_in(ref: str, written_as: str | None) -> str | None:
    id = written_as or ref.upper()
    return None if is_digested(id) else id


class Sorting(NamedTuple):
    """By a key, with those that have none last either way, and then by `ties`."""

    ties: Ties = "kind"
    """The usual order kind after kind, or with the kinds mixed; by id; or as recorded, which `descending` reverses."""
    read: Callable[[Item], Any] | None = None
    """The value that it goes by."""
    column: Callable[[type[Item]], Column | None] = lambda kind: None
    """The same, in SQL."""
    key: Callable[[Any], Any] = lambda value: value
    """Of a value. It must leave dates and numbers as they are, and take an id or a title by `naturally`."""
    descending: bool = False

    def row_of(self, state: State, item: Item, values: tuple[Any, ...] = ()) -> Row:
        is_open = isinstance(item, Work) and state.is_open(item)
        urgency = (getattr(item, "due", None) or date.max).toordinal() if is_open else _NOT_OPEN
        number = entries[0].seq if (entries := state.entries(item)) else math.inf
        sorted_as = "" if self.ties == "entry" else naturally(item.ref)
        key = self.key_of(self.read(item)) if self.read else None
        return Row(item.kind, urgency, sorted_as, number, item.known_as, key, values, item)

    def key_of(self, value: Any) -> Any:
        return None if value in (None, "", ()) else self.key(value)

    def ties_in_sql(self) -> list[sa.ColumnElement[Any]]:
        return [one.desc() if self._is_reversed else one for one in _OF_ONE_KIND[self.ties]]

    def arranged(self, rows: Iterable[Row]) -> list[Row]:
        rows = sorted(rows, key=attrgetter(*_TIES[self.ties]), reverse=self._is_reversed)
        return self.by_key(rows) if self.read else rows

    def by_key(self, rows: list[Row]) -> list[Row]:
        """Ties stay as they are."""
        keyed = sorted((row for row in rows if row.key is not None), key=attrgetter("key"), reverse=self.descending)
        return keyed + [row for row in rows if row.key is None]

    @property
    def _is_reversed(self) -> bool:
        return self.descending and self.ties == "entry"
