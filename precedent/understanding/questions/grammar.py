"""Patterns over a row of tags, and the rules of `words/grammar.toml` that are written in them.

A pattern is a row of choices such as `open|closed`, each of which may end in `?` or `*`. A choice is a symbol, a group
of symbols in capitals, or `_` for any; `:` adds a regular expression for its words, and `/` its article. `^` and `$`
are the ends of the row, `...` is any stretch, and `[ ]` marks what a rule replaces. Linking words are passed over.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache

from precedent.language.phrases import table
from precedent.understanding.questions import tags
from precedent.understanding.questions.tags import Row, Tag, text_of

_LINK = "<~[^>]*>"
_LINKS = f"(?:{_LINK})*"
_MARKS = {"^": "^", "$": f"{_LINKS}$", "...": "(?:<[^>]*>)*?", "[": "(?P<own>", "]": ")"}


def _parts(pattern: str) -> list[str]:
    return re.findall(r"[][]|[^][\s]+", pattern)


def _choices(element: str) -> tuple[list[str], str]:
    """And the `?` or `*` after them, if any."""
    is_repeated = element[-1] in "?*" and element[-2] != "."
    return (element[:-1].split("|"), element[-1]) if is_repeated else (element.split("|"), "")


def _symbols(choice: str) -> list[str]:
    name = choice.partition("/")[0].partition(":")[0]
    return (r"\w+" if name == "_" else str(getattr(tags, name)) if name.isupper() else name).split()


@cache
def _needed(pattern: str) -> Sequence[frozenset[str]]:
    """A row that fits has some symbol of each of these."""
    elements = (_choices(part) for part in _parts(pattern) if part not in _MARKS)
    each = (
        frozenset(one for choice in choices for one in _symbols(choice)) for choices, times in elements if not times
    )
    return [symbols for symbols in each if symbols and all(re.fullmatch(r"[\w-]+", one) for one in symbols)]


def _found(pattern: str, written: str) -> Iterator[re.Match[str]]:
    """Most patterns need a symbol that the row lacks, and compiling them all takes longer than a command's question."""
    symbols = _symbols_in(written)
    return iter(()) if any(map(symbols.isdisjoint, _needed(pattern))) else _compiled(pattern).finditer(written)


@lru_cache(maxsize=16)
def _symbols_in(written: str) -> frozenset[str]:
    return frozenset(" ".join(re.findall("<~?([^:]*)", written)).split())


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    def choice(text: str) -> str:
        named, slash, article = text.partition("/")
        word = named.partition(":")[2]
        own = f"(?:[^:]* )?(?:{'|'.join(_symbols(text))})(?: [^:]*)?"
        return f"<~?{own}:{(word or '.*').replace('.', '[^/]')}/{article if slash else '[^>]*'}>"

    def element(text: str) -> str:
        choices, times = _choices(text)
        one = f"(?>{'|'.join(map(choice, choices))})"
        # A linking word may be a choice too. Were it tried as both, time would double with each one.
        return f"(?:(?>{_LINK}|{one})*{one})?" if times == "*" else f"(?:{_LINKS}{one}){times}"

    return re.compile("".join(_MARKS.get(part) or element(part) for part in _parts(pattern)))


def _written(row: Row) -> str:
    return "".join(_tag_written(tag.sym, tag.text, tag.article, tag.is_used, tag.is_light) for tag in row.tags)


@lru_cache(maxsize=10_000)
def _tag_written(sym: str, text: str, article: str, is_used: bool, is_light: bool) -> str:
    tag = Tag(sym, text)
    is_a_link = is_used or tag.is_("- the a") or (is_light and tag.is_(tags.LINKING))
    return f"<{'~' * is_a_link}{sym}:{re.sub('[<>/]', ' ', tag.word)}/{article}>"


def fits(row: Row, *patterns: str) -> bool:
    """Whether some stretch of it fits one of these."""
    written = _written(row)
    return any(any(_found(pattern, written)) for pattern in patterns)


def _holds(row: Row, conditions: Sequence[str], facts: Collection[str] = ()) -> bool:
    """Each is `if A B` (it has one of them), `unless A B`, `only A B`, or a pattern."""
    for condition in conditions:
        test, _, symbols = re.sub("[A-Z]{4,}", lambda group: getattr(tags, group[0]), condition).partition(" ")
        has = row.has(symbols) or any(fact in symbols.split() for fact in facts)
        held = {"if": has, "unless": not has, "only": row.has_only(symbols)}.get(test)
        if not (fits(row, condition) if held is None else held):
            return False
    return True


def marked(row: Row, rule: str, facts: Collection[str]) -> list[Tag]:
    """The tags that a rule's `[ ]` marks. After its pattern come conditions, and `but` patterns for tags to leave out.

    A rule that is all conditions marks one tag that is not in the row, if they hold.
    """
    parts = rule.split("; ")
    if not _holds(row, [part for part in parts if "[" not in part], facts):
        return []
    if "[" not in rule:
        return [Tag("cue", "yes")]
    written = _written(row)
    own, *others = (
        [row.tags[written.count("<", 0, found.end("own")) - 1] for found in _found(pattern, written)]
        for pattern in (part.removeprefix("but ") for part in parts if "[" in part)
    )
    return [tag for tag in own if not any(tag in some for some in others)]


def is_cued(row: Row, cues: str, **facts: object) -> bool:
    """Whether all the conditions of any one cue hold. A fact that is true counts as a symbol."""
    true = [name for name, value in facts.items() if value]
    return any(_holds(row, cue.split("; "), true) for cue in table("grammar")[cues].values())


def rewrite(row: Row, rules: str) -> None:
    """Each rule is `pattern -> symbols`, then any conditions on the whole row."""
    for head, *conditions in (rule.split("; ") for rule in table("grammar")[rules].values()):
        (pattern, _, symbols), written = head.partition(" ->"), _written(row)
        matches = [*_found(pattern, written)]
        for found in reversed(matches if matches and _holds(row, conditions) else []):
            last = written.count("<", 0, found.end("own"))
            own = row.tags[last - re.sub(f"^{_LINKS}(?=<)", "", found["own"]).count("<") : last]
            article = own[0].article if own else ""
            row.tags[last - len(own) : last] = [Tag(sym, text_of(own), article=article) for sym in symbols.split()]
