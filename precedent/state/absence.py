"""Most words of a message name nobody. The full-text index says so without anybody's name being read."""

from collections.abc import Collection, Iterable
from functools import partial
from itertools import count

from precedent.state.state import State

_MOST_ASKED = 100
"""Of one state. After so many, reading all the names is the cheaper way."""
_MOST_TERMS = 100


def is_absent(state: State, instead_of: str, groups: Iterable[Collection[str]]) -> bool:
    """True only if no subject has any term of some group. Once `instead_of` has been made, ask that: this is False."""
    if state.has_made(instead_of):
        return False
    asked = state.kept(("absences asked", instead_of), count)

    def lacks(terms: Collection[str]) -> bool:
        return len(terms) <= _MOST_TERMS and next(asked) < _MOST_ASKED and not state.ledger.having(terms, most=1)

    return any(state.kept(("absent", *terms), partial(lacks, terms)) for terms in groups)
