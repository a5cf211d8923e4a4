"""The ids, people, systems and dates that a text names outright."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from precedent.language.dates import find_dates
from precedent.language.phrases import table, word_list
from precedent.language.terms import Token, is_ordinary, loose, tokens, words
from precedent.record.derived import terms
from precedent.record.kinds import KINDS, Audit, Control, Evidence, Finding, Item, Remediation
from precedent.state.cast import cast_of
from precedent.state.lookup import systems_by_spelling, systems_spelt
from precedent.state.names import name_parts
from precedent.state.state import State, grouped

WITH_IDS = terms.WITH_IDS
_LONGEST_NAME = 6


class Mention(NamedTuple):
    what: Literal["item", "person", "system", "date", "unknown"]
    """`unknown` looks like an id, or a known first name with another surname, and is not in the record."""
    start: int
    end: int
    text: str
    items: tuple[Item, ...] = ()
    """Everything that it could be."""
    is_exact: bool = True


@cache
def kinds_by_noun() -> Mapping[str, type[Item]]:
    return {noun: KINDS[kind] for kind, nouns in table("vocabulary")["nouns"].items() for noun in nouns.split()}


def find_mentions(state: State, text: str, *, is_typed: bool = True) -> list[Mention]:
    """In order. What a person typed may have slips and bare numbers for ids; other text is taken as it stands."""
    dates = {found.start(): found for found in find_dates(text)}
    said, found, at = tokens(text), [], 0
    while at < len(said):
        token, when = said[at], dates.get(said[at].start)
        is_day = when is not None and not (when.end() <= token.end and _exactly(state, token.text))
        is_after_a_preposition = said[at - 1].low in ("to", "by", "for", "from")
        is_a_name = when and when[0].isalpha() and is_after_a_preposition and _person(state, text, said, at, False)
        if when and is_day and not is_a_name:
            mention: Mention | None = Mention("date", *when.span(), when[0])
        else:
            id = _id(state, text, said, at, is_typed)
            beyond = id.end if id and id.items and id.is_exact else 0  # Only a longer name comes before it.
            options = [id, *(read(state, text, said, at, is_typed, beyond) for read in (_system, _person))]
            mention = max((one for one in options if one), key=_strength, default=None)
        at += 1
        if mention:
            found.append(mention)
            while at < len(said) and said[at].start < mention.end:
                at += 1
    return found


def _strength(mention: Mention) -> tuple[bool, int]:
    return bool(mention.items) and mention.is_exact, mention.end


def _runs(text: str, said: Sequence[Token], at: int, most: int) -> list[tuple[str, int]]:
    """The phrases that start at a token and cross no punctuation, with where each ends; the longest first."""
    runs = []
    for last in range(at, min(at + most, len(said))):
        gap = text[said[last - 1].end : said[last].start] if last > at else " "
        if gap not in (" ", " & ", " - ") and not (gap == ". " and len(said[last - 1].text) <= 2):
            break
        runs.append((text[said[at].start : said[last].start] + said[last].text, said[last].end))
    return runs[::-1]


def _exactly(state: State, id: str) -> list[Item]:
    return state.find(id, WITH_IDS)


def _loosely(state: State, id: str) -> list[Item]:
    def found() -> list[Item]:
        return [item for item in state.having(WITH_IDS, [terms.loosely(id)]) if loose(item.ref) == loose(id)]

    return state.kept(("loose id", id), found)


def _ending_in(state: State, number: str) -> list[Item]:
    def found() -> list[Item]:
        by_id = grouped((loose(item.ref), item) for item in state.having(WITH_IDS, [terms.ending(number)]))
        return [item for id, some in by_id.items() if id.endswith(f" {loose(number)}") for item in some]

    return state.kept(("id ending", number), found)


def kind_with_prefix(state: State, prefix: str) -> str | None:
    """Where findings are NC-1 and NC-2, people call them NCs."""

    def fits(item: Item) -> bool:
        return terms.prefix_of(item.ref) == prefix

    def found() -> str | None:
        if any(map(fits, state.from_pages)):
            return Finding.kind
        kinds = (Finding, Remediation, Control, Evidence)
        return next(
            (one.kind for one in kinds if state.any_having([one], terms.prefixed(one.kind, prefix), fits)), None
        )

    return state.kept(("id prefix", prefix), found)


def _id(state: State, text: str, said: Sequence[Token], at: int, is_typed: bool) -> Mention | None:
    token = said[at]
    before, after = said[at - 1].low if at else "", said[at + 1].low if at + 1 < len(said) else ""
    if before in ("no", "number", "id") and at > 1:
        before = said[at - 2].low
    kind = kinds_by_noun().get(before) if text[said[at - 1].end : token.start] in (" ", ". ") else None
    is_labelled = token.text.startswith("#") or (kind is not None and (is_typed or not before.endswith("s")))
    is_number = token.text.lstrip("#").replace(".", "").isdigit()
    if is_number and not token.text.startswith("#"):
        is_count = before in word_list("counting") or (after in word_list("counted") and not is_labelled)
        is_short = len(token.text) < 3 or re.fullmatch(r"(19|20)\d\d", token.text)
        is_asked_about = is_typed and after in ("open", "overdue") and before in ("is", "was")
        if (is_count and not is_asked_about) or (is_short and not is_labelled and not is_typed):
            return None

    runs = [run for run in _runs(text, said, at, 3) if run[0] == token.text or run[0][-1].isdigit()]
    for written, end in runs:
        has_digit = any(letter.isdigit() for letter in written)
        if not has_digit and (written.isalpha() and (is_ordinary(token.low) or not (written.isupper() or kind))):
            continue
        items = _exactly(state, written) or _exactly(state, written.lstrip("#"))
        is_spaced = written != token.text
        if not items and has_digit and not (is_spaced and (is_number or token.low in word_list("function"))):
            is_known_alone = is_spaced and _exactly(state, written.split()[-1])
            items = [] if is_known_alone else _loosely(state, written)
        if items:
            fitting = [item for item in items if type(item) is kind]
            return Mention("item", token.start, end, written, tuple(fitting or items))

    is_subject = before in ("is", "was") or (at == 0 and after in ("is", "was", "has"))
    stands_alone = (len(said) <= 2 or before in word_list("before_a_number")) and after not in word_list("counted")
    is_meant = is_labelled or is_subject or stands_alone or len(token.text) > 2
    if is_number and is_typed and is_meant and not re.fullmatch(r"20\d\d", token.text):
        items = _ending_in(state, token.text)
        if items := [item for item in items if type(item) is kind] or items:
            return Mention("item", token.start, token.end, token.text, tuple(items), is_exact=False)
    is_year = re.fullmatch(r"(19|20)\d\d", token.text) and kind in (None, Audit)
    if (is_number and not is_year and (is_labelled or is_typed)) or looks_like_id(token.text):
        return Mention("unknown", token.start, token.end, token.text)
    return None


def looks_like_id(text: str) -> bool:
    shape = re.fullmatch(r"([^\W\d_]+)(?:[-_./#][^\W\d_]+)*[-_./#]?\d[\w./#()-]*", text)
    return bool(shape and shape[1].casefold() not in word_list("standards"))


def _system(state: State, text: str, said: Sequence[Token], at: int, is_typed: bool, beyond: int) -> Mention | None:
    token = said[at]
    for written, end in _runs(text, said, at, _LONGEST_NAME):
        if end <= beyond:
            return None
        is_a_word = written == token.text and (is_ordinary(token.low) or written.isdigit())
        is_no_name = is_a_word and (at == 0 or written.islower() or written.isdigit())
        if not is_no_name and (systems := systems_spelt(state, written)):
            return Mention("system", token.start, end, written, tuple(systems))
    typed = "".join(words(token.text))
    if is_typed and len(typed) > 5 and typed.isalpha() and not is_ordinary(token.low):
        names = systems_by_spelling(state)
        near = process.extract(typed, list(names), scorer=OSA.distance, score_cutoff=1 + (len(typed) > 9), limit=2)
        if len(near) == 1:
            system, ending = names[near[0][0]][0], words(token.text)[-1]
            # "Ledger-B" is another system than "Ledger-A", not a slip.
            if len(ending) <= 2 and ending != words(system.id)[-1]:
                return Mention("unknown", token.start, token.end, token.text)
            if near[0][0][0] == typed[0] and near[0][0] != typed.removesuffix("s") and near[0][0] != f"{typed}s":
                return Mention("system", token.start, token.end, token.text, (system,), is_exact=False)
    return None


def _person(state: State, text: str, said: Sequence[Token], at: int, is_typed: bool, beyond: int = 0) -> Mention | None:
    cast, token = cast_of(state), said[at]
    is_capital = token.text[0].isupper()
    opens = at == 0 or bool(re.search(r"[.?!\n]", text[said[at - 1].end : token.start]))
    runs = _runs(text, said, at, 4)
    for written, end in runs:
        if end <= beyond:
            return None
        parts = name_parts(written)
        if not parts or (written != token.text and len(parts) < 2 and not token.text.istitle()):
            continue
        if len(parts) == 1 and "@" not in written:
            acts = re.match(
                r"(?:'s| left| has| is| owns| takes| took| now| will| needs| \w+ed)\b",
                text[token.start + len(written) :],
            )
            is_a_word = is_ordinary(parts[0]) and not (is_capital and (acts or not opens))
            if is_a_word or not (is_capital or is_typed):
                continue
        if len(parts) > 1 and any(len(part) == 1 and part in "ai" for part in written.split()):
            continue
        fitting = [one for one in cast.fitting(written) if len(parts) <= max(2, len(name_parts(one.name)))]
        if len(parts) == 1 and (not is_capital or is_ordinary(parts[0])):  # One word of a team's name is only a word.
            fitting = [one for one in fitting if word_list("groups").isdisjoint(name_parts(one.name))]
        if not fitting:
            if is_typed and len(parts) == 2 and (mention := _misspelt(state, written, token.start, end)):
                return mention
            continue
        is_first_of_more = len(runs) > 1 and written == token.text and token.end - token.start == len(written)
        if is_first_of_more and is_capital and _is_surname(state, said[at + 1].text):
            return Mention("unknown", token.start, said[at + 1].end, f"{written} {said[at + 1].text}")
        return Mention("person", token.start, end, written, tuple(fitting))
    if is_typed and is_capital and not opens and len(token.text) > 4 and not is_ordinary(token.low):
        near = process.extract(token.low, cast.known.parts, scorer=OSA.distance, score_cutoff=1, limit=2)
        is_alone = not (len(runs) > 1 and _is_surname(state, said[at + 1].text))
        if len(near) == 1 and is_alone and (people := cast.fitting(near[0][0])):
            return Mention("person", token.start, token.end, token.text, people, is_exact=False)
    return None


def _is_surname(state: State, word: str) -> bool:
    is_name = word.istitle() and word.isalpha() and not is_ordinary(word.casefold())
    return is_name and word.casefold() not in systems_by_spelling(state)


def _misspelt(state: State, written: str, start: int, end: int) -> Mention | None:
    parts = name_parts(written)
    if any(is_ordinary(part) for part in parts):
        return None
    known, typed = cast_of(state).known, " ".join(parts)
    everyone, names = known.everyone, known.spelt
    near = process.extract(typed, names, scorer=OSA.distance, score_cutoff=1 + (len(typed) > 10), limit=2)
    return Mention("person", start, end, written, (everyone[near[0][2]],), is_exact=False) if len(near) == 1 else None
