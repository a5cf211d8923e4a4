"""Putting together what ids, words and meaning each found."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from precedent.language.terms import stem, stems
from precedent.memory import documents
from precedent.memory.exchanges import Said
from precedent.memory.keywords import Key, Term, Words, best_matches, plain_terms
from precedent.memory.sentences import page_finding_sentence, version_summary
from precedent.readiness.story import tell
from precedent.record.derived.tables import SEARCHED
from precedent.record.kinds import Control, ControlTest, Finding, Item, PageRun, Remediation, RiskAcceptance, Work, fold
from precedent.state import Citation, State

RELATED = 0.22
"""How far from a chance match towards an identical text a memory must be to count as related."""
_NEAR_THE_BEST = 0.6
_MOST_SAID = 3
_WEIGHTS = {"findings": 1.1, "audits": 0.85, "people": 0.85, "control_tests": 0.8, "sites": 0.8}
"""A short, general sentence is somewhat like every question, and is seldom the answer to one."""
By = Literal["id", "words", "meaning"]
Scored = list[tuple[Item, float]]
"""Up to 1. From about 0.6 an item is what the question is about; below, it is only related."""


class Recalled(Struct, frozen=True):
    item: Item
    citation: Citation
    text: str
    """The item's present state, not the sentence that was remembered."""
    by: By


class Recall(Struct, frozen=True, kw_only=True):
    items: tuple[Recalled, ...] = ()
    """Best first. Empty when the record holds nothing related."""
    said: tuple[Said, ...] = ()
    """The person's own earlier exchanges. They are never facts."""
    left_out: int = 0
    unknown: tuple[str, ...] = ()
    """What looks like an id in the question, and is not one in the record."""
    warnings: tuple[str, ...] = ()


def similarity_floor(baseline: float) -> float:
    return baseline + RELATED * (1 - baseline)


def by_words(state: State, terms: Sequence[Term], kinds: Collection[str]) -> tuple[Scored, int]:
    """What matches enough of the terms, and how many more there are."""
    pages = state.kept("memory page words", lambda: _page_words(state))
    matches, more = best_matches([stored, pages] if (stored := state.ledger.stored) else [pages], terms, kinds)
    asked = {stem(word) for term in terms for word in term.words}
    uids = {kind: [uid for _, (own, uid) in matches if own == kind.kind] for kind in SEARCHED}
    read = {(kind.kind, item.uid): item for kind in SEARCHED for item in state.among(kind, uids[kind])}
    found = []
    for share, key in matches:
        if item := read.get(key) or documents.standing(state, *key):
            # Of two items with the same words, the one whose title is about them comes first, then the open one.
            title = set(stems(item.label[:300]))
            in_title = len(asked.intersection(title))
            closeness = in_title / max(len(asked), 1) + in_title / max(len(title), 1)
            is_open = isinstance(item, Work) and item.status in ("open", "in_progress")
            found.append((item, min(share, 1) * (0.75 + 0.1 * closeness + 0.03 * is_open)))
    return found, more


def by_meaning(state: State, similar: Mapping[str, float], baseline: float, kinds: Collection[str]) -> Scored:
    """Joined to the record, so that what was undone, or is not known on the day, falls away."""
    joined = ((documents.item_of(state, id), similarity) for id, similarity in similar.items())
    found = [(item, _relatedness(similarity, baseline)) for item, similarity in joined if item]
    # A fix, an acceptance or a test speaks for the finding or the control that it belongs to.
    found += [(whole, score) for item, score in found if (whole := _part_of(state, item))]
    wanted = ((item, score) for item, score in found if not kinds or item.kind in kinds)
    return [(item, min(score * _WEIGHTS.get(item.kind, 1), 0.95)) for item, score in wanted]


def _part_of(state: State, item: Item) -> Item | None:
    if isinstance(item, Remediation | RiskAcceptance):
        return state.get(Finding, item.finding)
    return state.get(Control, item.control) if isinstance(item, ControlTest) else None


def ranked(named: Sequence[Item], worded: Scored, meant: Scored) -> list[tuple[Item, By]]:
    """What was named, and then what comes near the best of the rest. Where words and meaning agree, both count."""
    others = {(item.kind, item.ref): item for item, _ in (*worded, *meant)}
    for item in named:
        others.pop((item.kind, item.ref), None)
    words, meanings, scores = _best_of_each(worded), _best_of_each(meant), {}
    for key in others:
        lower, higher = sorted((words.get(key, 0), meanings.get(key, 0)))
        scores[key] = round(min(higher + 0.5 * lower * (1 - higher), 0.99), 3)
    floor = _NEAR_THE_BEST * max(scores.values(), default=0)
    near = sorted((key for key in others if scores[key] >= floor), key=lambda key: -scores[key])
    first: list[tuple[Item, By]] = [(item, "id") for item in named]
    return first + [(others[key], "words" if key in words else "meaning") for key in near]


def _best_of_each(found: Scored) -> dict[Key, float]:
    return {(item.kind, item.ref): score for item, score in sorted(found, key=lambda one: one[1])}


def recalled(state: State, item: Item, by: By) -> Recalled:
    audit = documents.version_of(state, item)
    return Recalled(
        item, state.cite(item), version_summary(audit) if audit else documents.marked(item, tell(state, item)), by
    )


def related_exchanges(
    question: str, latest: Sequence[Said], meant: Iterable[tuple[Said, float]], baseline: float
) -> tuple[Said, ...]:
    """The best first, and of the same message said twice, the later."""
    index, by_turn = Words(), {said.turn: said for said in latest}
    for said in reversed(latest):
        index.read(("turn", said.turn), said.message[:1000])
    matches, _ = best_matches([index], plain_terms(question)[:300])
    scored = [(by_turn[turn], 0.8 * min(share, 1)) for share, (_, turn) in matches]
    scored += [(said, _relatedness(similarity, baseline)) for said, similarity in meant]
    newest = {fold(said.message): said for said in reversed(latest)}
    messages = (fold(said.message) for said, _ in sorted(scored, key=lambda one: -one[1]))
    known = {fold(said.message): said for said, _ in scored} | newest
    return tuple(known[message] for message in dict.fromkeys(messages))[:_MOST_SAID]


def _relatedness(similarity: float, baseline: float) -> float:
    """On the scale of `by_words`: the floor counts as matching a third of the words, and a paraphrase as all."""
    above_chance = (similarity - baseline) / max(1 - baseline, 0.01)
    return min(0.95, 0.35 + 1.5 * (above_chance - RELATED))


def _page_words(state: State) -> Words:
    index = Words()
    for history in state.sites.values():
        for audit in history.versions:
            index.read((PageRun.kind, audit.runs[0].uid), version_summary(audit), [audit.site])
        for page in history.current:
            text = f"finding {page_finding_sentence(page)} {page.sighting.pattern} {page.sighting.evidence}"
            index.read((Finding.kind, page.id), f"{text} {page.sighting.quote}", [page.site])
    return index
