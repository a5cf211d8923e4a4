"""The terms under which the full-text index holds a subject. They are our own, so both databases find the same.

A subject has the terms of all its entries, whatever their dates. Each begins with a letter for its sort.
"""

import hashlib
import re
from collections.abc import Iterator
from functools import lru_cache

from precedent.language.prose import plain_title
from precedent.language.terms import bare_name, loose, pieces, stem, stems, words
from precedent.record.derived.tables import PEOPLE
from precedent.record.entry import Entry
from precedent.record.kinds import (
    KINDS,
    Audit,
    Control,
    Evidence,
    Finding,
    PageRun,
    Person,
    Remediation,
    Reminder,
    SignaturePolicy,
    SignOff,
    Site,
    System,
    Tracker,
    fold,
)

LOOKS_LIKE_ID = re.compile(r"\b(?:[A-Za-z]{1,12}(?:-[A-Za-z]+){0,9}-\d(?:[\w.-]*\w)?|[Pp][Ff]-\w{6})")
WITH_IDS = (Finding, Remediation, Control, Evidence, Audit)
TITLED = "t"
_UNSEARCHED = ("link", "url")
_REFERENCES = frozenset({"system", "systems", "site", "control", "finding", "audit", "about"})
_OF_PEOPLE = frozenset(PEOPLE)
_OF_SYSTEMS = frozenset({"system", "systems"})
LONGEST_NAME = 1000
"""A longer text is no name and no list of names, and only its beginning is looked at."""
_NOT_FOUND_BY_WORDS = (Tracker.kind, Site.kind, PageRun.kind, SignOff.kind, SignaturePolicy.kind, Reminder.kind)
_PLAIN = re.compile(r"[^\W_A-Z]{1,100}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_PREFIX = re.compile("[A-Za-z]{2,}")


def _term(sort: str, text: str) -> str:
    """What an index would split, fold or refuse becomes a digest."""
    if _PLAIN.fullmatch(text):
        return sort + text
    return "x" + hashlib.blake2b((sort + text).encode(errors="surrogatepass"), digest_size=8).hexdigest()


def worded(root: str) -> str:
    """Some field has a word with this stem."""
    return _term("w", root)


def referring(name: str) -> str:
    return _term("r", fold(name))


def titled(root: str) -> str:
    """The title, or a piece of evidence's format, has a word with this stem."""
    return _term(TITLED, root)


def in_a_name(piece: str) -> str:
    """Some person's name or address, wherever it is written, has this among its `pieces`."""
    return _term("n", piece)


def spelling(name: str) -> str:
    """Some system's id or name, wherever it is written, has the same letters and digits."""
    return _term("s", "".join(words(name)))


def loosely(id: str) -> str:
    return _term("i", loose(id).replace(" ", ""))


def ending(id: str) -> str:
    """The id ends in the same number or word."""
    return _term("e", loose(id).rpartition(" ")[2])


def prefix_of(id: str) -> str | None:
    return found[0].casefold() if (found := _PREFIX.match(id)) else None


def prefixed(kind: str, prefix: str) -> str:
    return _term("p", kind + prefix)


def terms_of(entry: Entry) -> set[str]:
    if entry.kind not in KINDS or entry.kind in _NOT_FOUND_BY_WORDS:
        return set()
    kind, changes = KINDS[entry.kind], entry.changes
    text = " ".join([kind.noun, *(text for field in changes for text in _texts(entry, field))])
    names = [name for field in _REFERENCES & changes.keys() for name in _texts(entry, field)]
    terms = in_text(text, *names)
    for field in ({"name", "email"} if kind is Person else _OF_PEOPLE) & changes.keys():
        terms.update(_of_people(changes[field] or ""))
    for field in ({"id", "name"} if kind is System else _OF_SYSTEMS) & changes.keys():
        written = changes[field] or ()
        terms.update(map(_of_system, [written] if isinstance(written, str) else written))
    if kind in WITH_IDS:
        terms.update(map(titled, stems(f"{changes.get('title') or ''} {changes.get('format') or ''}")))
        if id := changes.get("id"):
            terms |= {loosely(id), ending(id), *([prefixed(kind.kind, one)] if (one := prefix_of(id)) else ())}
    return terms


def in_text(text: str, *references: str) -> set[str]:
    return {*map(_of_word, words(text)), *map(referring, (*references, *LOOKS_LIKE_ID.findall(text)))}


@lru_cache(20_000)
def _of_word(word: str) -> str:
    return worded(stem(word))


@lru_cache(50_000)
def _of_people(cell: str) -> tuple[str, ...]:
    return tuple({in_a_name(one) for text in {cell, cell[:LONGEST_NAME]} for one in pieces(bare_name(fold(text)))})


_of_system = lru_cache(20_000)(spelling)


def _texts(entry: Entry, field: str) -> Iterator[str]:
    value = entry.changes[field]
    if field in _UNSEARCHED:
        return
    if isinstance(value, str):
        if len(value) != len("2026-01-31") or not _DATE.fullmatch(value) or field in ("id", "title", *_REFERENCES):
            yield value
        if field == "title" and (shown := plain_title(value)) and shown is not value:
            yield shown
    elif isinstance(value, list | dict):
        yield from map(str, value.values() if isinstance(value, dict) else value)
