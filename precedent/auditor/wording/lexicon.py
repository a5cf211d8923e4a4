"""The word lists: what a piece of text means to a shopper, in every language that has a list."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Mapping
from copy import copy
from functools import cached_property
from pathlib import Path

from precedent.auditor.wording.classifier import Classifier, Topic
from precedent.auditor.wording.encoder import Encoder
from precedent.auditor.wording.text import LETTER, plain, unified, words_of
from precedent.errors import PrecedentError

_BUILT_IN = Path(__file__).parent / "wordlists"
_EDGE = rf"(?:(?<!{LETTER})|(?!{LETTER}))"
_IDENTITY_WORDS = 16
"""Enough to tell two sentences apart. Findings' ids are made of them, so the number cannot change."""
_PLAINLY_LISTED, _NEVER_LISTED = 0.2, 0.02
"""The share of common words in prose of a listed language, whatever the page declares; and what chance alone gives."""
_FEW_WORDS, _MANY_WORDS = 20, 150
"""Too few to overrule what a page declares; and enough that some of them must be common ones."""
_MOSTLY_FOREIGN = 0.6
"""The share of words in another script that brand names and quotations do not explain."""


class Lexicon:
    """The built-in lists, with the user's files added to them. Pages mix languages, so all are matched at once."""

    def __init__(self, folder: Path | None = None, encoder: Encoder | None = None) -> None:
        self.classifier = Classifier(encoder)
        self._guesses = True
        self._phrases: dict[str, list[str]] = defaultdict(list)
        self._common: dict[str, set[str]] = defaultdict(set)
        self._compiled: dict[str, re.Pattern[str]] = {}
        self._found: dict[tuple[str, str], re.Match[str] | None] = {}
        self._said: dict[tuple[str, str], bool] = {}
        self._identities: dict[str, str] = {}
        for path in sorted(_BUILT_IN.glob("*.toml")):
            self._add(path, users=False)
        for path in sorted(folder.glob("*.toml")) if folder else ():
            self._add(path, users=True)

    def pattern(self, meaning: str) -> re.Pattern[str]:
        if meaning not in self._compiled:
            if meaning not in self._phrases:
                raise KeyError(meaning)
            either = "|".join(self._phrases[meaning])
            self._compiled[meaning] = re.compile(rf"{_EDGE}(?:{either}){_EDGE}")
        return self._compiled[meaning]

    def find(self, meaning: str, text: str) -> re.Match[str] | None:
        """The first phrase with that meaning, as a match on `plain(text)`."""
        if (meaning, text) not in self._found:
            self._found[meaning, text] = self.pattern(meaning).search(plain(text))
        return self._found[meaning, text]

    def says(self, meanings: str, text: str) -> bool:
        """Whether the text has a phrase of any of the meanings, which are parted by spaces."""
        if (meanings, text) not in self._said:
            self._said[meanings, text] = any(self.find(meaning, text) for meaning in meanings.split())
        return self._said[meanings, text]

    @cached_property
    def lists_alone(self) -> "Lexicon":
        """The same lists, with a classifier that neither suggests nor doubts anything."""
        twin = copy(self)
        twin._guesses = False
        return twin

    def odds(self, topic: Topic, text: str) -> Mapping[str, float]:
        """The classifier's chance of each of the topic's kinds."""
        return self.classifier.odds(topic, text) if self._guesses else defaultdict(float)

    def chance(self, topic: Topic, text: str, *kinds: str) -> float:
        """How likely the classifier finds it that the text is of one of those kinds."""
        odds = self.odds(topic, text)
        return sum(odds[kind] for kind in kinds)

    def agreement(self, topic: Topic, text: str, *kinds: str) -> float:
        """The same chance, as a check on what a list or a measurement has shown. Left to the lists, it is 1."""
        return self.chance(topic, text, *kinds) if self._guesses else 1

    def without(self, meanings: str, text: str) -> str:
        for meaning in meanings.split():
            text = self.pattern(meaning).sub(" ", plain(text))
        return text

    def key_words(self, text: str) -> set[str]:
        """The words that tell one label from another, cut short so that endings do not matter."""
        return {word[:6].removesuffix("s") for word in words_of(text) if len(word) > 2 and word not in self._all_common}

    @cached_property
    def _all_common(self) -> set[str]:
        return set().union(*self._common.values())

    def identity(self, text: str) -> str:
        """The text without what may change while the element stays the same: amounts, digits and dates."""
        if text not in self._identities:
            lasting = self.without("month weekday currency days hours minutes seconds", text)
            self._identities[text] = " ".join(words_of(lasting)[:_IDENTITY_WORDS])
        return self._identities[text]

    def unknown_language(self, language: str, text: str) -> str | None:
        """What a page says that it is written in, if no list covers that."""
        declared = language.lower().partition("-")[0]
        words = words_of(text[:5000])
        share = max(sum(word in common for word in words) for common in self._common.values()) / max(1, len(words))
        if declared and declared not in self._common:
            misdeclared = share >= _PLAINLY_LISTED and len(words) >= _FEW_WORDS
            return None if misdeclared and declared not in ("fr", "it", "pt", "ca") else declared
        foreign = sum(not re.match(r"[a-zà-ÿ\u0900-\u097f]", word) for word in words) / max(1, len(words))
        added = declared in self._common and declared not in ("en", "")
        unlisted = foreign > _MOSTLY_FOREIGN or (len(words) > _MANY_WORDS and share < _NEVER_LISTED)
        return "undeclared" if unlisted and not added else None

    def _add(self, path: Path, users: bool) -> None:
        try:
            lists = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except (OSError, ValueError) as error:
            raise PrecedentError(f"{path} is not a readable word list: {error}") from None
        language = lists.pop("language", None)
        if isinstance(language, str):
            self._common[language.lower()].update(str(lists.pop("common", "")).split())
        for meaning, phrases in lists.items():
            if users:
                self._check(path, meaning, phrases)
            self._phrases[meaning] += map(unified, phrases)

    def _check(self, path: Path, meaning: str, phrases: object) -> None:
        if meaning not in self._phrases:
            known = ", ".join(sorted(self._phrases))
            raise PrecedentError(f'{path}: "{meaning}" is not a list. The lists are {known}.')
        if not isinstance(phrases, list) or not all(isinstance(phrase, str) and phrase for phrase in phrases):
            raise PrecedentError(f'{path}: {meaning} must be a list of phrases, such as {meaning} = ["one", "two"].')
        for phrase in phrases:
            try:
                re.compile(f"x|(?:{phrase})")
            except re.error as error:
                raise PrecedentError(f'{path}: "{phrase}" in {meaning} is not a regular expression: {error}') from None
            if re.sub(r"\\.", "", phrase) != re.sub(r"\\.", "", phrase).lower():
                raise PrecedentError(f'{path}: write "{phrase}" in {meaning} in lower case.')
