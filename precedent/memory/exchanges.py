"""Closed turns of conversation: the paper trail, never facts."""

from collections.abc import Collection
from datetime import date
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from precedent.language.prose import day, shortened
from precedent.record.database import Database
from precedent.record.derived.reading import chunks

_turns = sa.table(
    "turns",
    *map(sa.column, ("seq", "id", "person", "session", "message", "reply")),
    sa.column("asked_on", sa.Date),
)
_closed = _turns.c.reply.is_not(None)
_MOST_UNSEEN = 10_000
"""More turns than can be halfway through being opened."""


class Said(Struct, frozen=True):
    """One earlier exchange. What it says was true then at best."""

    turn: str
    person: str
    session: str
    asked_on: date
    message: str
    answer: str

    @property
    def text(self) -> str:
        asked, answered = shortened(self.message, 300), shortened(self.answer, 300)
        return f'On {day(self.asked_on)} you said "{asked}", and the answer then was "{answered}"'


class Closings:
    """Turns close in any order, and on PostgreSQL an earlier number may even show after a later one."""

    def __init__(self, database: Database) -> None:
        self._database, self._last = database, 0
        self._awaited: set[int] = set()

    def new(self) -> list[str]:
        """The ids of those that have closed since the last time, oldest first."""
        turns = sa.select(_turns.c.seq, _turns.c.id, _closed)
        which = [_turns.c.seq > self._last, *(_turns.c.seq.in_(some) for some in chunks(self._awaited))]
        with self._database.read() as connection:
            found: list[Any] = sorted(tuple(row) for one in which for row in connection.execute(turns.where(one)))
        last = max(self._last, found[-1][0] if found else 0)
        self._awaited.update(range(max(self._last, last - _MOST_UNSEEN) + 1, last), (seq for seq, _, _ in found))
        self._awaited.difference_update(seq for seq, _, is_closed in found if is_closed)
        self._last = last
        return [id for _, id, is_closed in found if is_closed]


def exchanges_by_id(database: Database, ids: Collection[str]) -> list[Said]:
    return _read(database, _turns.c.id.in_(ids), len(ids)) if ids else []


def latest_exchanges(database: Database, person: str, most: int) -> list[Said]:
    """Newest first."""
    return _read(database, _turns.c.person == person, most)


def _read(database: Database, which: sa.ColumnElement[bool], most: int) -> list[Said]:
    with database.read() as connection:
        rows = connection.execute(sa.select(_turns).where(_closed, which).order_by(_turns.c.seq.desc()).limit(most))
        return [Said(row.id, row.person, row.session, row.asked_on, row.message, _answer(row.reply)) for row in rows]


def _answer(reply: str) -> str:
    return str(msgspec.json.decode(reply).get("answer", ""))
