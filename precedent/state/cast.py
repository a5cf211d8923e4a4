"""Everyone whom the record names, whether or not they are in its people list."""

from collections import defaultdict
from collections.abc import Sequence, Set
from functools import cached_property

from precedent.language.terms import words
from precedent.record.derived.terms import in_a_name
from precedent.record.kinds import Control, ControlTest, Finding, Person, Remediation, Review, RiskAcceptance, System
from precedent.state.absence import is_absent
from precedent.state.names import People, name_parts, names_in, needed_by
from precedent.state.state import State

_NAMED_IN = (
    *((kind, "owner") for kind in (Finding, Remediation, Control, System)),
    *((ControlTest, "tester"), (RiskAcceptance, "accepted_by"), (Review, "reviewer")),
)


class Everyone:
    """It holds no state, so that it outlives the writes that bring no new name."""

    def __init__(self, state: State, cells: set[str]) -> None:
        written = {name for cell in cells for name in names_in(state.people, cell)} | {*state.auditors}
        unlisted = sorted((name for name in written if name and not state.get(Person, name)), key=_fullest_first)
        self.same: dict[str, str] = {}
        by_family: dict[str, list[Person]] = defaultdict(list)
        for name in unlisted:
            parts = name_parts(name)
            fitting = People(by_family[parts[-1]][:50]).candidates(name) if len(parts) > 1 else ()
            self.same[name] = fitting[0].name if len(fitting) == 1 else name
            if len(fitting) != 1 and parts:
                by_family[parts[-1]].append(Person(name=name))
        self.everyone = [*state.all(Person), *(person for people in by_family.values() for person in people)]
        self.people = People(self.everyone) if unlisted else state.read_people()
        self.by_name = {person.name: person for person in self.everyone}
        self.by_pair: dict[tuple[str, ...], list[Person]] = defaultdict(list)
        for person in self.everyone:
            parts = name_parts(person.name)
            for pair in {parts[:2], parts[-2:]} if len(parts) > 2 else ():
                self.by_pair[pair].append(person)

    @cached_property
    def spelt(self) -> Sequence[str]:
        """Each name as its plain parts."""
        return [" ".join(name_parts(person.name)) for person in self.everyone]

    @cached_property
    def parts(self) -> Set[str]:
        return {word for name in self.spelt for word in words(name)}


class Cast:
    """Someone in the people list is named without a look at everybody else."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._names: dict[str | None, tuple[str, ...]] = {}

    @property
    def known(self) -> Everyone:
        state = self._state

        def everyone() -> Everyone:
            each = [state.written(kind, field) for kind, field in _NAMED_IN]
            cells = state.reused("cells with names", (), each, lambda: set[str]().union(*each))
            given = (cells, state.auditors, state.ledger.subjects(Person).version)
            return state.reused("everyone", state.all(Person), given, lambda: Everyone(state, cells))

        return state.kept("everyone named", everyone)

    @property
    def everyone(self) -> Sequence[Person]:
        return self.known.everyone

    def names(self, cell: str | None) -> tuple[str, ...]:
        """Everyone in a cell that may hold several, each by the one form under which their others are counted."""
        if cell not in self._names:
            self._names[cell] = tuple(dict.fromkeys(map(self._usual, names_in(self._state.people, cell))))
        return self._names[cell]

    def person(self, written: str) -> Person | None:
        """With no uid, if the people list lacks them."""
        return self.known.by_name.get(self.name(written) or "")

    def fitting(self, name: str) -> tuple[Person, ...]:
        """A given name or a surname of two parts, such as "Jean-Luc" or "van Dijk", also fits by itself."""
        if is_absent(self._state, "everyone", ([*map(in_a_name, some)] for some in needed_by(name))):
            return ()
        return self.known.people.candidates(name) or tuple(self.known.by_pair.get(name_parts(name), ()))

    def name(self, written: str | None) -> str | None:
        """`names` as one text."""
        return "; ".join(self.names(written)) or None

    def _usual(self, name: str) -> str:
        person = self._state.get(Person, name)
        return person.name if person else self.known.same.get(name, name)


def _fullest_first(name: str) -> tuple[bool, int, str]:
    return "," in name or "@" in name, -len(name), name


def cast_of(state: State) -> Cast:
    return state.kept("cast", lambda: Cast(state))
