"""Turning a request's text into values, with an error that says what to send instead."""

import re
from collections.abc import Mapping
from datetime import date
from typing import TypeVar

from precedent.errors import NotFound, PrecedentError
from precedent.record.kinds import Item, Person, fold
from precedent.state import State
from precedent.words import day, listed

Choice = TypeVar("Choice")
AnyItem = TypeVar("AnyItem", bound=Item)


def required(value: str, name: str, example: str) -> str:
    if not value.strip():
        raise PrecedentError(f"{name} is missing; give {example}")
    return value.strip()


def a_date(text: str, name: str) -> date | None:
    if not text.strip():
        return None
    try:
        value = date.fromisoformat(text.strip())
    except ValueError:
        raise PrecedentError(f'{name} "{text}" is not a date; give it as YYYY-MM-DD') from None
    if not 1900 <= value.year <= 2200:
        raise PrecedentError(f'{name} "{text}" has an unlikely year; give it as YYYY-MM-DD')
    return value


def a_past_date(text: str, state: State) -> date:
    value = a_date(text, "date") or state.as_of
    if value > state.as_of:
        raise PrecedentError(f"date {value} is after today, {day(state.as_of)}; record it once it has happened")
    return value


def one_of(text: str, name: str, choices: Mapping[str, Choice]) -> Choice:
    """`choices` maps each accepted word to its value."""
    word = re.sub(r"[\s-]+", "_", fold(text))
    if word not in choices:
        allowed = ", ".join(dict.fromkeys(str(value) for value in choices.values()))
        problem = f'{name} "{text}" is not known' if word else f"{name} is missing"
        raise PrecedentError(f"{problem}; give one of {allowed}")
    return choices[word]


def known(state: State, ref: str, name: str, *kinds: type[AnyItem]) -> AnyItem:
    """The one item, of these kinds, that goes by this id."""
    nouns = " or ".join(kind.noun for kind in kinds)
    ref = required(ref, name, f"the id of the {nouns}")
    found = [item for kind in kinds if (item := state.get(kind, ref))]
    if not found:
        for kind in kinds:  # "finding 12" says which of two kinds is meant.
            if fold(ref).startswith(f"{kind.noun} ") and (item := state.get(kind, ref[len(kind.noun) + 1 :])):
                return item
        raise NotFound(f'the record has no {nouns} "{ref}"; look its id up first')
    if len(found) > 1:
        both = " or ".join(f'"{item.noun} {item.ref}"' for item in found)
        raise PrecedentError(f'"{ref}" names more than one thing; give {both}')
    return found[0]


def a_person(state: State, name: str, role: str) -> tuple[str, tuple[str, ...]]:
    """The name as the people list has it, and a warning where the list has no such person."""
    name = required(name, role, "the person's name")
    if person := state.get(Person, name):
        return person.name, ()
    if fitting := state.people.candidates(name):
        raise PrecedentError(f'"{name}" could be {listed((p.name for p in fitting), 5)}; give the full name')
    return name, (f"{name} is not in the people list.",) if state.all(Person) else ()


def parts(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(";") if part.strip())


def next_id(state: State, kind: type[Item], prefix: str) -> str:
    """An id that no tracker is likely to hand out, so that a later import does not land on it."""
    number = 1
    while state.ledger.by_key(kind, fold(id := f"{prefix}-CHAT-{number}")):
        number += 1
    return id
