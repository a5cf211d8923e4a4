"""What a piece of work asks of the database, counted and not timed."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from precedent.workspace import Workspace

_STEPS_AT_A_TIME = 100


@contextmanager
def counted(workspace: Workspace) -> Iterator[Counter[str]]:
    """Its `statements`, the `rows` that they give, and on SQLite the `entries` among those and its engine's `steps`."""
    counts, engine = Counter[str](), workspace.database.engine

    def row(cursor: Any, values: tuple[Any, ...]) -> tuple[Any, ...]:
        counts["rows"] += 1
        counts["entries"] += cursor.description[0][0] == "body"
        return values

    def step() -> None:
        counts["steps"] += _STEPS_AT_A_TIME

    def before(connection: sa.Connection, cursor: Any, *_: object) -> None:
        counts["statements"] += 1
        if workspace.database.is_sqlite:
            cursor.row_factory = row
            cursor.connection.set_progress_handler(step, _STEPS_AT_A_TIME)

    def after(connection: sa.Connection, cursor: Any, *_: object) -> None:
        if not workspace.database.is_sqlite and cursor.description:
            counts["rows"] += cursor.rowcount

    sa.event.listen(engine, "before_cursor_execute", before)
    sa.event.listen(engine, "after_cursor_execute", after)
    try:
        yield counts
    finally:
        sa.event.remove(engine, "before_cursor_execute", before)
        sa.event.remove(engine, "after_cursor_execute", after)
        engine.dispose()
