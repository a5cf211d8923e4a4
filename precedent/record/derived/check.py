"""Finding a derived table that disagrees with the log."""

from collections import Counter
from collections.abc import Iterator

import sqlalchemy as sa

from precedent.record.derived import reading, tables, upkeep


def disagreements(connection: sa.Connection) -> list[str]:
    """`connection` must see one moment. Tables that are not level are never read, so they cannot disagree."""
    level = upkeep.level(connection)
    found = next(_differences(connection, level.seq), None) if level else None
    if found is None:
        return []
    return [f"the table {found[0].name} disagrees with the log{found[1]}; `precedent rebuild` makes it anew"]


def _differences(connection: sa.Connection, through: int) -> Iterator[tuple[sa.Table, str]]:
    """Only the first counts: each table is checked by way of those before it."""
    index, spans = tables.entries, dict[str, tuple[int, int]]()
    for span in reading.spans(0, through):
        entries = upkeep.logged(connection, span)
        held = connection.execute(index.select().where(index.c.seq.between(span["after"] + 1, span["through"])))
        if odd := {(entry.seq, entry.kind, entry.subject) for entry in entries} ^ {tuple(row) for row in held}:
            yield index, f" at entry {min(odd)[0]}"
        for id, (first, last) in upkeep.batch_spans(entries).items():
            spans[id] = (spans.get(id, (first,))[0], last)
    if connection.scalar(sa.select(sa.func.count()).select_from(index)) != through:
        yield index, ""
    if spans != {id: (first, last) for id, first, last in connection.execute(tables.batches.select())}:
        yield tables.batches, ""

    undone, sizes = frozenset(connection.scalars(reading.UNDONE, {"through": through})), Counter[sa.Table]()
    for span in reading.spans(0, through):
        for table, wanted, live in upkeep.compared(connection, span, through, undone):
            if odd := set(wanted) ^ set(live):
                yield table, f" about the subject of entry {min(row[0] for row in odd)}"
            sizes[table] += sum(span["after"] < row[0] <= span["through"] for row in wanted)
    for table in upkeep.FILLED:
        size = connection.scalar(sa.select(sa.func.count()).where(table.c.retired.is_(None)))
        is_ahead = sa.or_(table.c.added > through, table.c.retired > through)
        if size != sizes[table] or connection.scalar(sa.select(sa.func.count()).select_from(table).where(is_ahead)):
            yield table, ""
