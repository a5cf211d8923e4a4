"""The database's own full-text index over `tables.terms`: FTS5 on SQLite, and GIN on PostgreSQL."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from precedent.record.derived import tables
from precedent.record.derived.terms import TITLED

_FTS = sa.table("derived_search", sa.column("rowid"), sa.column("derived_search"))
_VOCABULARY = sa.table("derived_vocabulary", sa.column("term"))
_SEPARATED = sa.literal_column("' '", sa.Text)


class _Query(sa.types.UserDefinedType[str]):
    """PostgreSQL's own dialect has this type too, and would be imported by every command for it."""

    cache_ok = True

    def get_col_spec(self, **_: Any) -> str:
        return "tsquery"


def drop(connection: sa.Connection) -> None:
    if connection.dialect.name == "sqlite":
        for table in (_VOCABULARY, _FTS):
            connection.exec_driver_sql(f"DROP TABLE IF EXISTS {table.name}")


def create(connection: sa.Connection) -> None:
    if connection.dialect.name == "sqlite":
        options = "content='', detail=none, tokenize=ascii"
        connection.exec_driver_sql(f"CREATE VIRTUAL TABLE {_FTS.name} USING fts5(terms, {options})")
        connection.exec_driver_sql(f"CREATE VIRTUAL TABLE {_VOCABULARY.name} USING fts5vocab({_FTS.name}, row)")
    else:
        held = "array_to_tsvector(string_to_array(terms, ' '))"
        connection.exec_driver_sql(f"CREATE INDEX {_FTS.name} ON {tables.terms.name} USING gin ({held})")


def names(connection: sa.Connection) -> set[str]:
    """Of the tables that it takes."""
    return {_FTS.name, _VOCABULARY.name} if connection.dialect.name == "sqlite" else set()


@contextmanager
def following(connection: sa.Connection) -> Iterator[None]:
    """FTS5 is told of the block's new rows at once: a trigger would write a segment for each."""
    if connection.dialect.name != "sqlite":
        yield
        return
    last = connection.exec_driver_sql(f"SELECT coalesce(max(id), 0) FROM {tables.terms.name}").scalar_one()
    yield
    connection.exec_driver_sql(
        f"INSERT INTO {_FTS.name} (rowid, terms) SELECT id, terms FROM {tables.terms.name} WHERE id > ?", (last,)
    )


def settle(connection: sa.Connection) -> None:
    """PostgreSQL lists new terms apart, and shuns the index while they are many. Only its owner may file them."""
    connection.exec_driver_sql(
        "SELECT gin_clean_pending_list(oid) FROM pg_class "
        f"WHERE oid = '{_FTS.name}'::regclass AND pg_has_role(relowner, 'USAGE')"
    )


def any_of(is_sqlite: bool, terms: Collection[str]) -> str:
    """A term has only letters and digits, so quoting it is enough."""
    return " OR ".join(f'"{term}"' for term in terms) if is_sqlite else " | ".join(f"'{term}'" for term in terms)


@lru_cache(64)
def having(is_sqlite: bool, groups: int, most: int | None) -> sa.Select[Any]:
    """The kind, uid and number of the subjects that match each of the parameters `any0`, `any1` and so on."""
    found = _found(is_sqlite, groups).c
    uid = sa.select(tables.entries.c.uid).where(tables.entries.c.seq == found.subject).scalar_subquery()
    return sa.select(found.kind, uid, found.subject).limit(most)


@lru_cache(64)
def numbers_having(is_sqlite: bool, groups: int) -> sa.Executable:
    """Each kind of those, with their numbers in one text: a row for each would take several times as long."""
    found = _found(is_sqlite, groups).c
    return sa.select(found.kind, sa.func.aggregate_strings(sa.cast(found.subject, sa.Text), " ")).group_by(found.kind)


def _found(is_sqlite: bool, groups: int) -> sa.CTE:
    first, *others = (_matching(is_sqlite, sa.bindparam(f"any{at}", type_=sa.Text)) for at in range(groups))
    subject = first.selected_columns.subject
    also = (subject.in_(one.with_only_columns(one.selected_columns.subject)) for one in others)
    # Told of the limit, PostgreSQL would hope to meet a few soon, and go through every row for a term that none has.
    return first.where(*also).cte("found").prefix_with("MATERIALIZED", dialect="postgresql")


def subjects_with(is_sqlite: bool, terms: Collection[str]) -> sa.Select[Any]:
    found = _matching(is_sqlite, sa.literal(any_of(is_sqlite, terms), sa.Text))
    return found.with_only_columns(found.selected_columns.subject)


def titled(is_sqlite: bool) -> sa.Select[Any]:
    """At least the terms of titles. It goes through the whole index."""
    if is_sqlite:
        return sa.select(_VOCABULARY.c.term).where(_VOCABULARY.c.term.between(TITLED, chr(ord(TITLED) + 1)))
    each = sa.select(sa.func.unnest(sa.func.string_to_array(tables.terms.c.terms, _SEPARATED)).label("term")).subquery()
    return sa.select(each.c.term).where(each.c.term.startswith(TITLED)).distinct()


def _matching(is_sqlite: bool, asked: sa.ColumnElement[str]) -> sa.Select[Any]:
    rows = tables.terms.alias()
    seen = sa.select(rows.c.kind, rows.c.subject).where(tables.sees(rows))
    if is_sqlite:
        index = _FTS.alias()
        return seen.join_from(index, rows, rows.c.id == index.c.rowid).where(index.c.derived_search.op("MATCH")(asked))
    held = sa.func.array_to_tsvector(sa.func.string_to_array(rows.c.terms, _SEPARATED))
    return seen.where(held.op("@@")(sa.cast(asked, _Query())))
