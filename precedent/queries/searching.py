"""The search box of a list. An item is found by its own words, and by the names of its systems and people."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from msgspec import structs

from precedent.queries.columns import WITHOUT_TEXTS, Column, column_of
from precedent.queries.fields import value_of
from precedent.queries.narrowing import ANYTHING, Narrowed, Translator, all_of, any_of
from precedent.record.derived.tables import PEOPLE, indexed, items
from precedent.record.derived.texts import own_text, spellings
from precedent.record.kinds import Item, Person, System, Work
from precedent.state import State
from precedent.state.cast import cast_of

_MOST_WORDS = 12
_LONGEST_WORD = 1000
"""SQLite refuses a very long pattern."""


def searched_text(state: State, item: Item) -> str:
    shown = structs.replace(item, status=value_of(state, item, "status")) if isinstance(item, Work) else item
    people = (_of_people(state, cell) for name in PEOPLE if (cell := getattr(item, name, None)))
    systems = (_of_a_system(state, one) for one in (state.system_of(item), *getattr(item, "systems", ())) if one)
    return "\n".join((own_text(shown), *people, *systems))


def _of_people(state: State, cell: str) -> str:
    return "\n".join(spellings(cast_of(state).name(cell) or ""))


def _of_a_system(state: State, written: str) -> str:
    system = state.get(System, written)
    return "\n".join(spellings(f"{written} {system.id} {system.name or ''}" if system else written))


def _wanted(words: str) -> list[list[str]]:
    return [spellings(word) for word in words.split()[:_MOST_WORDS]]


def search_for(words: str) -> Callable[[str], bool]:
    """Whether a `searched_text` has all of the words, each anywhere, even inside another."""
    wanted = _wanted(words)
    return lambda text: all(any(spelling in text for spelling in word) for word in wanted)


def searched(state: State, kind: type[Item], words: str, translator: Translator) -> Narrowed:
    """The same in SQL, for one of the `SEARCHED` kinds."""
    system = column_of(state, kind, "system")
    if system is None or any(len(one) > _LONGEST_WORD for word in _wanted(words) for one in word):
        return ANYTHING
    beside = [*_names_beside(state, kind), (system, _texts_of_systems(state, kind, system))]

    def having(word: list[str]) -> Iterator[Narrowed]:
        for spelling in word:
            yield Narrowed(items.c.searched.contains(spelling, autoescape=True), doubts=WITHOUT_TEXTS)
        for column, texts in beside:
            # With no such cell there is no doubt either: whatever a reference leads to has one of the cells.
            if cells := [cell for cell, text in texts.items() if any(spelling in text for spelling in word)]:
                yield translator.among(column, cells)

    return all_of([any_of([*having(word)]) for word in _wanted(words)])


def _texts_of_systems(state: State, kind: type[Item], column: Column) -> Mapping[str, str]:
    cells = column.values or {}

    def texts() -> dict[str, str]:
        return {cell: _of_a_system(state, system) for cell, system in cells.items()}

    given = (cells, state.ledger.subjects(System).version)
    return state.reused(("searched systems", kind), state.all(System), given, texts)


def _names_beside(state: State, kind: type[Item]) -> Iterator[tuple[Column, Mapping[str, str]]]:
    """For each column of people, the cells that stand for another name than they spell, with that name."""
    for name in (name for name in PEOPLE if name in kind.__struct_fields__):
        cells = state.written(kind, name)

        def differing(cells: Iterable[str] = cells) -> dict[str, str]:
            return {indexed(cell): _of_people(state, cell) for cell in cells if cast_of(state).name(cell) != cell}

        given = (cells, cast_of(state).known)
        yield Column(items.c[name]), state.reused(("searched people", kind, name), state.all(Person), given, differing)
