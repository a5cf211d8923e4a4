"""SQLite keeps no statistics here, so it is told which index suits a list. Neither hint changes what a list holds."""

import operator
from typing import Any, get_args

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from precedent.record.derived.tables import Sql, items
from precedent.record.kinds import Item, Status, Work


class _Rarely(FunctionElement[bool]):
    """It has no type, or SQLAlchemy would compare it with 1, and no index would serve."""

    inherit_cache = True


@compiles(_Rarely)
def _as_it_is(element: _Rarely, compiler: SQLCompiler, **options: Any) -> str:
    return f"({compiler.process(element.clauses, **options)})"


@compiles(_Rarely, "sqlite")
def _as_unlikely(element: _Rarely, compiler: SQLCompiler, **options: Any) -> str:
    return f"likelihood({compiler.process(element.clauses, **options)}, 0.001)"


def rarely(sql: Sql) -> Sql:
    """Few rows meet it, so its own index is the way to them."""
    return _Rarely(sql)


def by_status(kind: type[Item], sql: Sql) -> Sql:
    """The same. All work has a status, and that index both skips the past and holds most of what is asked."""
    each = sql.clauses if isinstance(sql, sa.BooleanClauseList) and sql.operator is operator.and_ else [sql]
    if not issubclass(kind, Work) or any(getattr(one, "left", None) is items.c.status for one in each):
        return sql
    return sql & items.c.status.in_(get_args(Status))
