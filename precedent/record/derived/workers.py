"""Working out the rows of a long write on several cores, which anything more urgent may take back."""

import os
from collections import deque
from collections.abc import Collection, Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import cycle

from precedent.child import MEGABYTE, Allowance, Child
from precedent.errors import PrecedentError, Unavailable
from precedent.record.derived import upkeep
from precedent.record.derived.rows import Row
from precedent.record.entry import decode_entry

_MOST = 3
"""More would only wait for the process that stores their rows."""
_ALLOWANCE = Allowance(32 * 1024 * MEGABYTE, 3600)
_NICENESS = 5


def rows_of_each(
    parts: Iterable[Sequence[str]], undone: Collection[str], *, cores: int | None
) -> Generator[list[list[Row]], None, None]:
    """`upkeep.wanted` for each list of entries' bodies, in order. None is all cores; one needs no other process."""
    many, begun = min(cores or os.cpu_count() or 1, _MOST), deque[Future[list[list[Row]]]]()
    if many == 1:
        yield from (_rows_of(bodies, undone) for bodies in parts)
        return
    with ExitStack() as stack:
        children = [stack.enter_context(closing(Child(""))) for _ in range(many)]
        threads = [stack.enter_context(ThreadPoolExecutor(1)) for _ in children]
        for bodies, (child, thread) in zip(parts, cycle(zip(children, threads, strict=True))):
            begun.append(thread.submit(_asked, child, bodies, undone))
            if len(begun) == 2 * many:
                yield begun.popleft().result()
        yield from (one.result() for one in begun)


def _asked(child: Child, bodies: Sequence[str], undone: Collection[str]) -> list[list[Row]]:
    """The end of a process is no fault of the entries, so it is never taken for a refusal of them."""
    try:
        outcome = child.call(_ALLOWANCE, _in_the_background, bodies, undone)
    except PrecedentError:
        raise Unavailable("a process that makes the indexes was stopped, so nothing was stored; try again") from None
    if isinstance(outcome, str):
        raise PrecedentError(outcome)
    return outcome


def _in_the_background(bodies: Sequence[str], undone: Collection[str]) -> list[list[Row]] | str:
    os.nice(max(_NICENESS - os.nice(0), 0))
    try:
        return _rows_of(bodies, undone)
    except PrecedentError as refusal:
        return str(refusal)


def _rows_of(bodies: Sequence[str], undone: Collection[str]) -> list[list[Row]]:
    return upkeep.wanted([*map(decode_entry, bodies)], undone)
