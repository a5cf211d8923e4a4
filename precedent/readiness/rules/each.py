"""A rule that judges one item at a time, so that a write has only the items that it bears on judged again."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

from precedent.readiness.candidates import Could, not_ended
from precedent.readiness.gap import Objection
from precedent.readiness.scope import Occasion, Scope
from precedent.record.kinds import Item, Work

Judge = Callable[[Occasion, Any], Iterable[Objection]]


@dataclass(frozen=True, eq=False)
class Each:
    judge: Judge
    kinds: tuple[type[Item], ...]
    """Some of `JUDGED`, in its order."""
    if_open: bool = False
    """Whether it passes over findings and remediations that are not open."""
    order: Callable[[Any], date] | None = None
    """Of the items that it objects to. Otherwise they come as they entered the record."""
    could: Could | None = None
    """Spares the reading of items that it passes over. Where a rule has none, all of its kinds in scope are read."""

    def __call__(self, scope: Scope) -> Iterator[Objection]:
        items: list[Item] = []
        for kind in self.kinds:
            is_narrowed = self.if_open and issubclass(kind, Work)
            items += [one for one in scope.open_work if isinstance(one, kind)] if is_narrowed else scope.judged[kind]
        said = [one for item in items for one in self.judge(scope, item)]
        order = self.order
        return iter(sorted(said, key=lambda one: order(one[0])) if order else said)


def each(
    *kinds: type[Item], if_open: bool = False, order: Callable[[Any], date] | None = None, could: Could | None = None
) -> Callable[[Judge], Each]:
    return lambda judge: Each(judge, kinds, if_open, order, not_ended if if_open else could)
