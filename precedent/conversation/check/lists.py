"""Whether an answer's list is the query's, whether its first is the first, and whether it answers at all."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from precedent.conversation.check.claims import CLAIMS, fitting
from precedent.conversation.check.grounds import Grounds
from precedent.conversation.check.sentences import Clause, Sentence
from precedent.conversation.check.subjects import mains
from precedent.language.phrases import table
from precedent.language.prose import listed
from precedent.language.terms import words
from precedent.queries.fields import SEVERITIES, WORK, value_of
from precedent.readiness.scope import scope_of
from precedent.record.kinds import Item
from precedent.state import State


def wrong_entries(grounds: Grounds, sentences: Sequence[Sentence]) -> Iterator[str]:
    """An id that is given as an answer is among the results, and one that is said to block does."""
    gaps = [gap for _, one in grounds.assessed for section in one.sections.values() for gap in section]
    blocking = {ref for _, one in grounds.assessed for gap in one.blocking_gaps for ref in (gap.subject, gap.root[1])}
    belong = {item.ref for items in (grounds.about, *(one.items for one in grounds.results)) for item in items}
    belong |= {word.strip(".,;()") for gap in gaps for word in (gap.root[1], *gap.text.split())}
    kinds = {kind for one in grounds.results for kind in one.query.kinds} | ({*WORK, "controls"} if gaps else set())
    for sentence in (one for one in sentences if not one.is_copied):
        for clause in sentence.clauses:
            own, row = [tag.item for tag in mains(clause)], clause.row
            if not (grounds.recalled or any(one.says("set_aside") for one in (sentence, *clause.leads))):
                added = [one.ref for one in (*own, *clause.named("person audit")) if one.kind in kinds]
                yield from (f"it lists {ref}, which is not among the results" for ref in added if ref not in belong)
            if gaps and row.has("blocking") and not (row.has("overdue") or clause.says("denial")):
                idle = [one for one in (*own, *clause.entries) if one.ref not in blocking]
                yield from (f"it says that {one.ref} blocks, and it does not" for one in idle)


def cut_short(grounds: Grounds, sentences: Sequence[Sentence]) -> Iterator[str]:
    """Naming only some is for an answer that says so, or gives the total."""
    named = {item.ref for one in sentences for item in one.named("item audit person system")}
    told, missing = [one for one in sentences if not one.is_copied], list[str]()
    for result in grounds.results if len(grounds.results) == 1 and not grounds.assessed else ():
        refs = [item.ref for item in (result.measured or result).items if item.ref != item.uid]
        has_total = any(tag.value == len(refs) for one in sentences for tag in one.row.all("number"))
        if result.query.where and named.intersection(refs) and not (has_total or result.groups):
            missing += [ref for ref in refs if ref not in named]
    for lead in (one for sentence in told for one in sentence.clauses if one.entries and one.says("the_whole_list")):
        for _, readiness in grounds.assessed[-1:] if lead.row.has("blocking overdue") else ():
            gaps = readiness.blocking_gaps if lead.row.has("blocking") else readiness.overdue_remediations
            missing += [gap.subject for gap in gaps if not {gap.subject, gap.root[1]} & named]
    if missing and told and not any(one.says("partial") for one in sentences if one.leads_in or one.named()):
        yield f"it gives the list as whole, without {listed(missing, 5)}"


def wrong_ranks(grounds: Grounds, sentences: Sequence[Sentence]) -> Iterator[str]:
    pools: list[tuple[State, Sequence[Item]]] = [(one.state, one.items) for one in grounds.results]
    pools += [(state, scope_of(state, one.audit).open_work) for state, one in grounds.assessed]
    for clause in (one for sentence in sentences if not sentence.says("runner_up") for one in sentence.asserted):
        items = [item for items in clause.subjects for item in items if item.kind in WORK and not clause.subjects[1:]]
        for said, orders in table("check")["ranks"].items() if pools and items else ():
            found = re.search(said, clause.shape)
            if found and not any(
                _leads(state, pool, clause, item, order) for (state, pool), item, order in product(pools, items, orders)
            ):
                yield f'it says "{found[0]}" of {items[0].ref}, and the record does not'
        for result in grounds.results if clause.says("largest") else ():
            sizes = {group.name: len(group.items) for group in result.groups if group.name and not group.measured}
            for item in clause.named("person system"):
                if item.ref in sizes and sizes[item.ref] < max(sizes.values()):
                    yield f'it says "the most" of {item.ref}, and the record does not'


def _leads(state: State, pool: Sequence[Item], clause: Clause, item: Item, order: str) -> bool:
    name, row = order.lstrip("-"), clause.row
    kinds = [item.kind] if row.has("findings remediations fix") else WORK
    rivals = fitting(state, [one for one in pool if one.kind in kinds], row, row.all(CLAIMS))
    values = [value for one in (item, *rivals) if (value := value_of(state, one, name)) is not None]
    values.sort(key=SEVERITIES.index if name == "severity" else None, reverse=order != name)
    return [value_of(state, item, name)] == values[:1]


def evasions(grounds: Grounds, sentences: Sequence[Sentence]) -> Iterator[str]:
    if not sentences or sentences[-1].text.endswith(":"):
        yield "it breaks off before it answers"
        return
    # The record's own answer, or its own refusal, says more than either of these, and says it truly.
    if grounds.is_answerable and grounds.refusals == grounds.calls > 0:
        yield "none of its tool calls went through"
    if (grounds.is_answerable or grounds.calls) and any(one.says("apology") for one in sentences):
        yield "it gives up"
    # An empty result is no ground for "none" where the record's answer has something: the query may be at fault.
    totals = [result.total for result in grounds.results]
    has_something = grounds.is_answerable and grounds.yes_or_no is not False and not grounds.found_none
    if has_something and totals and not any(totals) and not grounds.assessed:
        yield "its queries found nothing, and the record has an answer"
    is_found = (grounds.is_answerable or totals) and all(totals)
    values = [tag for one in sentences for tag in one.row.all(f"item number date {CLAIMS}") if tag.value != 0]
    asked = {*words(grounds.message), "today", "s"}
    if is_found and all(asked.issuperset(words(tag.text)) for tag in values) and not grounds.found_none:
        yield from ("it says that the record has nothing, and it has" for one in sentences if one.says("nothing_found"))
    wrong = {True: "no", False: "yes", None: None}[grounds.yes_or_no]
    if any(clause.shape == wrong for one in sentences[:2] for clause in one.clauses[:2]):
        yield f'it answers "{wrong}", and the record says otherwise'
