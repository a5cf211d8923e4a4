"""The derived tables. `upkeep.rebuild` creates them, so a change needs a new `VERSION` and no migration."""

import hashlib
import re
from datetime import date
from functools import lru_cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Column, Index, Integer, Table

from precedent.record.kinds import Control, ControlTest, Evidence, Finding, Remediation

VERSION = 6
"""Raise it with any change to these tables or to what fills them.

That is a kind, a key, `fold`, `subject.py`, `rows.py`, `terms.py`, `texts.py`, and what they use of `language`.
"""

REFERENCES = ("finding", "control", "audit", "request", "evidence")
"""Kept folded, as ids are compared."""
NAMES = ("system", "owner", "tester", "accepted_by", "reviewer")
"""Kept as they were written: which spellings are one system or one person is worked out on reading."""
PEOPLE = ("owner", "tester", "accepted_by", "reviewer", "auditor")
"""Every field that may name a person."""
WORDS = ("status", "severity")
DATES = ("due", "closed_on", "accepted_until")
BY_ID = (Finding, Remediation, Control, Evidence)
SEARCHED = (*BY_ID, ControlTest)
"""The kinds that grow large. The database orders and searches their lists."""
_LONGEST = 200
"""PostgreSQL indexes no value of over about 2,700 bytes."""
_DIGESTED = "\x1e"
_UNFIT = re.compile(f"[\0{_DIGESTED}\ud800-\udfff]")


class Day(sa.TypeDecorator[date]):
    """A date as its ordinal, so that both databases subtract two alike."""

    impl = Integer
    cache_ok = True

    def process_bind_param(self, value: date | None, dialect: sa.Dialect) -> int | None:
        return value.toordinal() if value else None

    def process_result_value(self, value: int | None, dialect: sa.Dialect) -> date | None:
        return date.fromordinal(value) if value else None


def indexed(text: str) -> str:
    """Text as a column holds it. What is too long for an index, or has a NUL, becomes its beginning and a digest."""
    if len(text) <= _LONGEST and not _UNFIT.search(text):
        return text
    digest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]
    return _UNFIT.sub(" ", text[:_LONGEST]) + _DIGESTED + digest


def is_digested(value: str) -> bool:
    return _DIGESTED in value


Sql = sa.ColumnElement[bool]
metadata = sa.MetaData()
_Text = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def _versioned() -> list[Column[Any]]:
    """A row is never changed, only retired, so whoever began to read at an earlier entry still sees what held then."""
    return [
        Column("subject", Integer, nullable=False),  # The seq of its first entry, and so the order of entry.
        Column("added", Integer, nullable=False),
        Column("retired", Integer),
        Column("kind", _Text, nullable=False),
    ]


@lru_cache(16)
def sees(rows: sa.FromClause) -> sa.ColumnElement[bool]:
    """Those of such rows that belong to the snapshot that reads them, whose seq is the parameter `through`."""
    through = sa.bindparam("through", type_=Integer)
    return sa.and_(rows.c.added <= through, sa.or_(rows.c.retired.is_(None), rows.c.retired > through))


def may_be_of_a_page(ref: sa.ColumnElement[str]) -> Sql:
    """Whether a folded id is shaped like a page finding's, whose row does not tell all."""
    return sa.and_(ref >= "pf-", ref < "pf.")


stamp = Table(
    "derived",
    metadata,
    Column("version", Integer, nullable=False),
    Column("edition", sa.String(16), nullable=False),
    Column("seq", Integer, nullable=False),
)
"""One row, which a trigger deletes when an entry is changed or removed. Each rebuild is a new edition."""

entries = Table(
    "derived_entries",
    metadata,
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("kind", _Text, nullable=False),
    Column("uid", _Text, nullable=False),
    Index("derived_entries_uid", "uid"),
    Index("derived_entries_kind", "kind", "seq"),
)

batches = Table(
    "derived_batches",
    metadata,
    Column("id", _Text, primary_key=True),
    Column("first", Integer, nullable=False),
    Column("last", Integer, nullable=False),
    Index("derived_batches_first", "first"),
)

keys = Table(
    "derived_keys",
    metadata,
    *_versioned(),
    Column("key", _Text, nullable=False),
    Index("derived_keys_subject", "subject"),
    Index("derived_keys_key", "kind", "key"),
)

terms = Table(
    "derived_terms",
    metadata,
    Column("id", Integer, primary_key=True),
    *_versioned(),
    Column("terms", _Text, nullable=False),
    Index("derived_terms_subject", "subject"),
)
"""With spaces between them. `full_text` indexes these rows by their `id`, which the database gives."""

items = Table(
    "derived_items",
    metadata,
    *_versioned(),
    Column("first_day", Day, nullable=False),
    Column("last_day", Day, nullable=False),
    Column("ref", _Text, nullable=False),
    Column("sorted_as", _Text),  # The id of an item of `BY_ID`, by `naturally`.
    Column("written_as", _Text),  # That id as it is written, unless that is `ref` in capitals.
    Column("began", Day),
    *(Column(name, _Text) for name in (*REFERENCES, *NAMES, *WORDS)),
    *(Column(name, Day) for name in DATES),
    Column("titled_as", _Text),  # Its title, by `naturally`.
    Column("searched", _Text),  # Its `own_text`.
    Index("derived_items_subject", "subject"),
    Index("derived_items_ref", "kind", "ref"),
    Index("derived_items_began", "kind", "began"),
    Index("derived_items_first_day", "kind", "first_day"),
)
"""One row for each run of days on which an item exists and these columns stay the same.

Only an item's last row, whose `last_day` is `date.max`, has `titled_as` and `searched`, and only for `SEARCHED` kinds.
"""

_FOR_LISTS = ("last_day", "subject", "first_day", "added", "retired", "severity", "due", "accepted_until", "ref")
"""With these in the index on `status`, the usual lists of work are counted and ordered without a look at the table."""


def _without_nulls(index: Index, connection: sa.Connection, **_: Any) -> None:
    """Said only as it is made, since naming PostgreSQL's option would have every command import that dialect."""
    index.dialect_options[connection.dialect.name]["where"] = index.columns[1].is_not(None)


for _name, *_then in (
    *((name,) for name in (*REFERENCES, *NAMES, "accepted_until")),
    ("status", *_FOR_LISTS, "sorted_as", "written_as"),
):
    _index = Index(f"derived_items_{_name}", *(items.c[name] for name in ("kind", _name, *_then)))
    sa.event.listen(_index, "before_create", _without_nulls)
