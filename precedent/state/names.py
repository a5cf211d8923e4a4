"""Telling when two ways of writing a name are one person, and when one text names several."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache

from precedent.language.terms import bare_name, pieces
from precedent.record.derived.terms import LONGEST_NAME
from precedent.record.kinds import Person, fold

_TITLES = frozenset({"dr", "mr", "mrs", "ms", "miss", "prof", "herr", "frau", "sr", "jr", "shri", "smt"})
_EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w.-]+")
_MOST_ASKED = 50_000
_OUTSIDE_BRACKETS = r"(?![^()]*\))"
_ALWAYS = re.compile(rf"(?:(?<!&amp)(?<!\\);|[|\n]){_OUTSIDE_BRACKETS}")
_PERHAPS = tuple(
    re.compile(f"(?:{between}){_OUTSIDE_BRACKETS}") for between in (r",? (?:and|und|et) |[/+]|&(?!amp;)", ",")
)


def name_parts(name: str) -> tuple[str, ...]:
    """Given names first, with no accents, titles or remarks in brackets."""
    return _name_parts(name[:LONGEST_NAME])


@lru_cache(_MOST_ASKED)
def _name_parts(name: str) -> tuple[str, ...]:
    text = re.sub(r"\([^()]*\)|<[^<>]*>", " ", fold(name)).partition("@")[0]
    text = bare_name(text)
    family, comma, given = text.partition(",")
    words = re.split(r"[\s._-]+", f"{given} {family}" if comma else text)
    return tuple(word for word in words if word and word not in _TITLES)


def could_be(said: tuple[str, ...], full: tuple[str, ...]) -> bool:
    """Whether `said` is `full`, perhaps turned round, with initials, or with one part alone."""
    if not said or not full:
        return False
    if sorted(said) == sorted(full):
        return True
    if len(said) == 1:
        word = said[0]
        return len(word) > 1 and word in (full[0], full[-1], full[0][0] + full[-1], full[0] + full[-1])
    if len(full) == 1 or (len(said) > 2 and len(full) > 2 and said[1][0] != full[1][0]):
        return False
    ends = ((said[0], said[-1]), (said[-1], said[0]))
    return any(family == full[-1] and given in (full[0], full[0][0]) for given, family in ends) or (
        said[0] == full[0] and said[-1] == full[-1][0]
    )


def needed_by(name: str) -> list[list[str]]:
    """Whoever fits a name has one of each of these among the `pieces` of their own name or address."""
    said = name_parts(name)
    if "@" in name or len(name) > LONGEST_NAME or not said:
        return []
    if len(said) == 1:  # It may be a given name or an initial, joined to a surname.
        return [[said[0][at:] for at in range(len(said[0]))]] if said[0].isalnum() else []
    if ends := [end for end in (said[0], said[-1]) if len(end) > 1]:
        return [[piece] for end in ends for piece in pieces(end)]
    return [[said[0], said[-1]]] if (said[0] + said[-1]).isalnum() else []


class People:
    """The people list, asked by any form of a name."""

    def __init__(self, people: Iterable[Person]) -> None:
        self._exact: dict[str, list[Person]] = defaultdict(list)
        self._by_part: dict[str, list[tuple[tuple[str, ...], Person]]] = defaultdict(list)
        self._asked: dict[str, tuple[Person, ...]] = {}
        for person in people:
            for written in {fold(person.name), fold(person.email or "")} - {""}:
                self._exact[written].append(person)
            if parts := name_parts(person.name):
                for part in {*parts, parts[0][0] + parts[-1], parts[0] + parts[-1]}:
                    self._by_part[part].append((parts, person))

    def candidates(self, name: str) -> tuple[Person, ...]:
        """Everyone who fits. It is a match only when there is exactly one."""
        if (known := self._asked.get(name)) is None:
            if len(self._asked) >= _MOST_ASKED:
                self._asked = {}
            known = self._asked[name] = self._search(name)
        return known

    def _search(self, name: str) -> tuple[Person, ...]:
        email = _EMAIL.search(fold(name))
        if exact := self._exact.get(fold(name)) or (email and self._exact.get(email[0])):
            return tuple(exact)
        said = name_parts(name)
        having = [self._by_part.get(part, []) for part in said]
        if said and min(len(said[0]), len(said[-1])) > 1:  # Whoever fits has both ends, unless one is an initial.
            having = [min(having[0], having[-1], key=len)]
        near = {person.name: (full, person) for some in having for full, person in some}
        whole = tuple(person for full, person in near.values() if full == said)
        return whole or tuple(person for full, person in near.values() if could_be(said, full))


class Unread(People):
    """The same, for one who may never ask: most cells have one name, and `names_in` then needs nobody."""

    def __init__(self, read: Callable[[], People]) -> None:
        self._read = read

    def candidates(self, name: str) -> tuple[Person, ...]:
        return self._read().candidates(name)


def names_in(people: People, cell: str | None) -> list[str]:
    """Each owner as written. "Ann Lee and Bo Ray" are two, and "Health and Safety" and "Lee, Ann" one each."""
    if not cell or len(cell) > LONGEST_NAME:
        return [cell] if cell else []
    names = _parts(_ALWAYS, cell)
    for between in _PERHAPS:
        names = [one for name in names for one in _parted(people, between, name)]
    return names


def _parts(between: re.Pattern[str], text: str) -> list[str]:
    return [name for part in between.split(text) if (name := part.strip())]


def _parted(people: People, between: re.Pattern[str], name: str) -> list[str]:
    parts = _parts(between, name)
    if len(parts) < 2:
        return [name]
    said = sorted(name_parts(name))
    if "@" not in name and any(sorted(name_parts(one.name)) == said for one in people.candidates(name)):
        return [name]
    full = [" " in part or "@" in part for part in parts]
    known = [bool(people.candidates(part)) for part in parts]
    # Two single words around a comma are a surname and a given name, even if each fits somebody.
    all_known = all(known) and (between is not _PERHAPS[-1] or len(parts) > 2)
    return parts if all(full) or all_known or any(map(all, zip(full, known, strict=True))) else [name]
