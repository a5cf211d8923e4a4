"""From a message to its tags: what it names in the record, what the lexicon knows, and what is left."""

import re
from collections.abc import Iterator
from itertools import pairwise

from precedent.language.dates import spelt_out
from precedent.language.phrases import phrase, table
from precedent.language.prose import MONTHS
from precedent.language.terms import stem, stems, tidy, words
from precedent.readiness.facts import formats_in
from precedent.record.kinds import (
    Audit,
    AuditRequest,
    Obligation,
    PageRun,
    Site,
)
from precedent.state import State
from precedent.state.cast import cast_of
from precedent.state.lookup import all_systems
from precedent.state.mentions import Mention, find_mentions, kind_with_prefix
from precedent.state.titles import titles_of
from precedent.understanding.listed import find_frameworks, find_listed, framework_words
from precedent.understanding.questions import lexicon
from precedent.understanding.questions.grammar import rewrite
from precedent.understanding.questions.tags import (
    ADJECTIVES,
    ASKING,
    GLUE,
    KINDS,
    LISTED,
    NOUNS,
    UNREAD,
    Row,
    Tag,
)

_URL = r"https?://[^\s<>\"']*[^\s<>\"'.,;!?)]"
_VERSION = r"(?:version|release|build|commit) v?(?=\S*\d)([\w.-]*\w)|(?:[a-z]+_)?v\d+(?:[.-]\w+)*"
_SPAN = re.compile(r"(?i)(?:in|within) (?!the )|.*(?:ago|from now)$")
_BREAKS = re.compile(
    r"([?!\n]+|(?<!\b[A-Z])(?<!\b[Mm][rs])(?<!\b[Dd]r)(?<!\bvs)(?<!\.\.)\.+(?=\s|$))|[,;:()]|\s[-–—]+\s|—"
)
_Named = tuple[int, int, Tag]


def tagged(state: State, message: str, *, is_typed: bool = True, of_requests: bool = False) -> Row:
    """What a person did not type has no slips in its names, and no bare numbers for ids unless it is `of_requests`."""
    row, text, at = Row([]), spelt_out(_rewritten(tidy(message), state.as_of.year)), 0
    for start, end, tag in _named(state, text, row.notes, is_typed, of_requests):
        row.tags += [*_unnamed(state, text[at:start], row.notes, opens=not at), tag]
        at = end
    row.tags += _unnamed(state, text[at:], row.notes, opens=not at)
    return row


def settled(state: State, row: Row) -> Row:
    """One question's tags, once each has been seen beside its neighbours."""
    _mark_requests(state, row)
    _mark_titles(state, row)
    for tag, following in pairwise(row.tags):
        following.article = tag.sym if tag.is_("the a") else tag.article if tag.is_("- only also") else ""
    row.tags = [tag for tag in row.tags if not tag.is_("- the a asks")]
    _mark_spans(row)
    rewrite(row, "words")
    _keep_what_narrows(row)
    row.take("only")
    return row


def _rewritten(text: str, year: int) -> str:
    month, years = phrase("dates", "month").pattern, {"last": year - 1, "this": year, "next": year + 1}
    for written, read in table("lexicon")["rewritten"].items():
        text = re.sub(rf"(?i)(?<![\w-])(?:{written.replace('{month}', month)})(?:(?<= )|(?![\w-]))", read, text)
    of_a_year = rf"(?i)({month}(?: \d\d?\w{{0,2}})?|\bq[1-4]) (?:of )?(last|this|next) year"
    return re.sub(of_a_year, lambda found: f"{found[1]} {years[found[2].casefold()]}", text)


def _named(state: State, text: str, notes: list[str], is_typed: bool, of_requests: bool) -> list[_Named]:
    """Addresses, versions, audits' titles, ids, people, systems and dates, in order."""
    found = [(*url.span(), Tag("url", url[0])) for url in re.finditer(_URL, text)]
    if any(state.all(kind) for kind in (Site, PageRun)) or "audit" in text.casefold():
        known = {audit.version for history in state.sites.values() for audit in history.versions}
        labels = [re.escape(label) for label in known if not label.isdigit() and not lexicon.is_everyday(label)]
        for one in re.finditer(rf"(?i)(?<![\w./-])(?:{'|'.join([_VERSION, *labels])})(?![\w-])", _hidden(text, found)):
            is_numbered = one[0].casefold().startswith("version") and one[1][0].isdigit()
            label = f"v{one[1]}" if is_numbered else one[1] or one[0]
            found += [] if state.find(one[0]) else [(*one.span(), Tag("version", one[0], label))]
    found += _listed(state, _hidden(text, found), is_typed, of_requests)
    found += _titled_audits(state, _hidden(text, found))
    text = _hidden(text, found)
    for mention in find_mentions(state, text, is_typed=is_typed):
        if _is_a_name(state, text, mention):
            sym = "audit" if mention.items and isinstance(mention.items[0], Audit) else mention.what
            ending = text[mention.end - 2 : mention.end]
            found.append((mention.start, mention.end, Tag(sym, mention.text, ending, mention.items)))
            if not mention.is_exact and len(mention.items) == 1:
                notes.append(f'I read "{mention.text}" as {mention.items[0].ref}.')
    return sorted(found, key=lambda one: one[0])


def _hidden(text: str, found: list[_Named]) -> str:
    letters = list(text)
    for start, end, _ in found:
        letters[start:end] = "|" * (end - start)
    return "".join(letters)


def _listed(state: State, text: str, is_typed: bool, of_requests: bool) -> list[_Named]:
    """Requests, obligations, and the sections and frameworks that hold them."""
    mentions = find_listed(state, text, bare=of_requests, is_typed=is_typed)
    found = [(one.start, one.end, Tag(one.what, one.text, one.text[-2:], one.items)) for one in mentions]
    if state.all(Obligation) and phrase("lexicon", "of_obligations").search(text):
        for name in find_frameworks(state, _hidden(text, found)):
            # An audit often goes by its framework's name.
            if not re.match(r"(?i) (?:\w+ )?(?:audit|inspection|assessment)", text[name.end() :]):
                found.append((*name.span(), Tag("framework", name[0], framework_words(state, name[0]))))
    if "section" in text.casefold():
        sections = {one.section or "" for one in state.all(AuditRequest)}
        spelt = {"".join(own): " ".join(own) for name in sections for own in _names_of(name) if own}
        names = "|".join(r"[\W_]{1,3}".join(own.split()) for own in sorted(spelt.values(), key=len, reverse=True))
        pattern = rf"(?i)\b(?:({names}) section|section:? ({names}))\b"
        for one in re.finditer(pattern, _hidden(text, found)) if names else ():
            found.append((*one.span(), Tag("in_section", one[0], one[1] or one[2])))
    return found


def _names_of(section: str) -> list[list[str]]:
    """ "B. Access control" is also "Access control", and "B"."""
    own = words(section)
    return [own, own[1:], own[:1]] if own[1:] and len(own[0]) < 3 else [own]


def _titled_audits(state: State, text: str) -> Iterator[_Named]:
    """A title is taken whole, with or without its year, since "Year End Review" would else be a date and a noun."""
    by_title: dict[str, list[Audit]] = {}
    for audit in state.all(Audit):
        title = words(audit.title or "")
        for own in {tuple(title), tuple(word for word in title if not word.isdigit() or len(word) < 4)}:
            if len(own) > 1:
                by_title.setdefault(r"[\W_]{0,3}".join(own), []).append(audit)
    titles = sorted(by_title, key=len, reverse=True)
    for one in re.finditer(rf"(?i)\b(?:{'|'.join(f'({title})' for title in titles)})(?:'s)?\b", text) if titles else ():
        yield *one.span(), Tag("audits", one[0], items=by_title[titles[(one.lastindex or 1) - 1]])


def _is_a_name(state: State, text: str, mention: Mention) -> bool:
    """A span of days, a count and the "S3" of a title are words, although they look like dates and ids."""
    if mention.what == "date":
        return not _SPAN.match(mention.text)
    if mention.text.isdigit():
        following, preceding = text[mention.end : mention.end + 40], text[max(mention.start - 12, 0) : mention.start]
        is_counted = re.match(r"\+?[ -](?:\w+ )?(?:days?|weeks?|months?|years?|times|most|\w+est|min\w*)\b", following)
        is_labelled = re.search(r"(?i)\b(?:finding|ticket|item|of|owns|about|is|has) $", preceding)
        is_alone = bool(mention.items) and (
            mention.is_exact or mention.text == text.strip("?. ") or len(mention.text) > 2
        )
        return not is_counted and bool(is_alone or is_labelled or len(mention.text) == 3 or len(mention.text) > 4)
    if mention.what != "unknown" or " " in mention.text:
        return True
    parts, titles = words(mention.text), titles_of(state)
    return not (titles.has(parts[0]) if len(parts) == 1 else titles.has_pair(stem(parts[0]), parts[1]))


def _unnamed(state: State, text: str, notes: list[str], *, opens: bool) -> Iterator[Tag]:
    pieces, marks = _BREAKS.split(text), _BREAKS.finditer(text)
    for piece, ending in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        for written, word, symbols in lexicon.phrases_in(piece, titles_of(state), notes):
            is_a_name, opens = written[0].isupper() and not opens, False
            if symbols:
                place = table("vocabulary")["ordinals"].get(word)
                yield from (Tag(sym, written, place, is_light=lexicon.is_weak(word)) for sym in symbols)
            else:
                yield _unlisted(state, word, written, is_a_name)
        if ending != "":
            opens = opens or bool(ending)
            yield Tag("end" if ending else "stop", ending or ",", next(marks)[0].strip())


def _unlisted(state: State, word: str, written: str, is_a_name: bool) -> Tag:
    titles, number = titles_of(state), table("dates")["numbers"].get(word)
    if re.fullmatch(r"(?:19|20)\d\d", word) or word.capitalize() in MONTHS:
        return Tag("date", word)
    if number or (word.isascii() and word.isdigit() and len(word) < 5):
        return Tag("number", written, number or int(word))
    is_everyday = lexicon.is_everyday(word)
    is_titled = titles.has(stem(word)) if is_everyday else bool(titles.readings(stem(word)) or titles.systems([word]))
    if not (is_everyday or titles.has(stem(word))):
        if word.endswith("s") and (people := cast_of(state).fitting(word[:-1])):  # "Toms" for "Tom's"
            return Tag("person", written, "'s", people)
        if kind := kind_with_prefix(state, word.removesuffix("s")) or kind_with_prefix(state, word):
            return Tag(kind, written)
        if written.isupper() and (systems := [one for one in all_systems(state) if _initials(one.label) == word]):
            return Tag("system", written, items=systems)
    formats = state.kept("format words", lambda: {stem(one) for name in formats_in(state) for one in words(name)})
    is_format = stem(word) in formats or phrase("updates", "format").fullmatch(word) is not None
    names = [own for one in all_systems(state) if word in (own := words(one.label))]
    is_in_a_name = [word] in names or (bool(names) and (len(word) > 6 or not lexicon.is_light(word)))
    is_plain = is_everyday and not (is_a_name or is_in_a_name)
    is_light, is_capital = is_plain and lexicon.is_light(word), is_a_name or not word.isalpha()
    sym = "plain" if is_plain else "topic" if is_titled else "unknown"
    return Tag(sym, written, is_light=is_light, is_titled=is_titled, is_format=is_format, is_capital=is_capital)


def _initials(name: str) -> str:
    return "".join(word[0] for word in words(name) if word not in ("and", "of"))


def _mark_requests(state: State, row: Row) -> None:
    """ "Request" is also a verb, and each of these nouns a word of titles."""
    has_a_list = bool(state.all(AuditRequest))
    for tag in (tag for tag in row.all("wants") if tag.word == "request" and has_a_list):
        is_a_noun = row.before(tag, "the a what per by all next last first place it that", UNREAD)
        tag.sym = "requests" if is_a_noun and not row.after(tag, f"{LISTED} controls") else tag.sym
    for tag in row.all("requests obligations proposals"):
        is_held = {"requests": has_a_list, "obligations": state.all(Obligation)}
        is_described = row.after(tag, f"{LISTED} controls") or (row.before(tag, "about", UNREAD) and row.has(LISTED))
        if titles_of(state).has(stem(tag.word)) and (is_described or not is_held.get(tag.sym, any(is_held.values()))):
            tag.sym = "topic"


def _mark_titles(state: State, row: Row) -> None:
    """An everyday word is a title's where it stands beside its neighbour in one, or in "the ... finding"."""
    titles = titles_of(state)

    def root(tag: Tag) -> str | None:
        is_word = not (tag.items or tag.is_(f"{GLUE} the a date version url not or") or " " in tag.text)
        return stem(words(tag.text)[0]) if is_word and words(tag.text) else None

    for one, other in [*pairwise(row.tags), *reversed([*pairwise(row.tags)])]:
        if other.is_("requests obligations") and not row.has(f"{LISTED} controls"):
            continue  # "The access request" is the auditor's, though a finding's title has both words.
        is_described = one.is_(f"{NOUNS} -") and other.is_(NOUNS) and row.after(other, NOUNS)
        first, second = (root(one), root(other)) if one.is_(UNREAD) or other.is_(UNREAD) or is_described else ("", "")
        if first and second and titles.has_pair(first, second):
            is_its_noun = other.is_(f"{LISTED} controls control_tests evidence")
            for tag in (one,) if is_its_noun and not row.after(other, f"{NOUNS} {UNREAD} one") else (one, other):
                tag.sym, tag.is_light = "topic", False
    for tag in row.all("left recurs pages evidence prepared_on changed production format role expired failed rejected"):
        noun = row.after(tag, "findings remediations controls")  # "The leaver finding"
        if noun and not noun.is_plural and row.before(tag, "the") and (own := root(tag)) and titles.has(own):
            tag.sym = "topic"
    for tag in row.all("unheld"):
        is_described = row.before(tag, UNREAD) or row.after(tag, f"{UNREAD} findings")
        tag.sym = "topic" if is_described and titles.has(stem(tag.word)) else tag.sym
    for tag in [] if state.sites else row.all("pages"):
        tag.sym = "topic" if titles.systems(stems(tag.text)) else tag.sym
    for tag in reversed([tag for tag in row.all("plain") if tag.is_titled]):
        is_an_object = row.before(tag, "on with of") and not row.after(tag, f"{ASKING} the a number date")
        is_in_a_phrase = row.after(tag, f"{NOUNS} one topic") or row.before(tag, "topic")
        if is_an_object or row.before(tag, "about the") or (is_in_a_phrase and not tag.is_light):
            tag.sym, tag.is_light = "topic", False


def _mark_spans(row: Row) -> None:
    """ "30 days" and "a month" become one tag, whose value is the number and the unit."""
    for tag in row.all("day week month quarter year how_long"):
        number, unit = row.before(tag, "number one"), "day" if tag.word == "days" else tag.sym
        is_a_length = row.before(tag, "more less within at_least at_most under") or row.after(tag, "ago overdue")
        if unit != "how_long" and (number or is_a_length or tag.article == "a"):
            size = (number.value or 1) if number else 1
            length = (size * 3, "month") if unit == "quarter" else (size * (1 + ("fortnight" in tag.word)), unit)
            span = row.merge([number, tag], "span", value=length)
            if (under := row.before(span, "on")) and under.word == "under":
                under.sym = "less"


def _keep_what_narrows(row: Row) -> None:
    """A linking word counts where it is what is asked: "which were dropped", "the dropped ones", "key findings"."""
    for tag in (tag for tag in row.tags if tag.is_light):
        is_said_of = row.before(tag, "be was have not") and not any(row.precedes(tag, one) for one in row.left)
        is_before_a_noun = row.after(tag, f"{KINDS} ones") and not row.before(tag, "we person who have recurs audits")
        is_titled = tag.is_titled and is_before_a_noun and row.before(tag, f"what count all {ADJECTIVES}")
        tag.is_light = not (is_titled or (tag.word.endswith("ed") and (is_said_of or is_before_a_noun)))
