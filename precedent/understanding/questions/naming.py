"""What a question's descriptions stand for: "the bias finding", "Helena's last audit", "it", "the second one"."""

from collections.abc import Sequence
from itertools import groupby

from precedent.language.dates import read_period
from precedent.language.prose import listed
from precedent.language.terms import name_words, stem, stems
from precedent.readiness.facts import formats_in
from precedent.record.kinds import KINDS as ITEM_KINDS
from precedent.record.kinds import Audit, Control, Evidence, Finding, Item, Person, Remediation, System, Work
from precedent.state import State
from precedent.state.cast import cast_of
from precedent.state.list_ids import is_over
from precedent.state.lookup import covers, is_coming
from precedent.state.mentions import WITH_IDS
from precedent.state.titles import titles_of
from precedent.understanding.context import SUBJECTS, Context
from precedent.understanding.questions.grammar import fits
from precedent.understanding.questions.tags import (
    ADJECTIVES,
    KINDS,
    LISTED,
    NAMES,
    NOUNS,
    UNREAD,
    Row,
    Tag,
    Unclear,
    text_of,
    use,
)

_OF_AUDITORS = "wants prepare rejected evidence audits ready raised arrives format_name accepted"
_OF_AUDITORS += " weak missing sound returned submitted owed"
_SEARCHED: dict[str, tuple[type[Item], ...]] = {
    "findings": (Finding,),
    "remediations": (Remediation, Finding),
    "fix": (Remediation, Finding),
    "controls": (Control,),
    "control_tests": (Control, Evidence, Finding),
    "evidence": (Evidence, Control, Finding),
    "risk_acceptances": (Finding,),
}
"""Where the words before a noun are looked for, in order."""


class NoSuchAudit(Unclear):
    def __init__(self, problem: str, tags: Sequence[Tag]) -> None:
        super().__init__(problem)
        self.tags = tags
        self.is_any = not any(tag.items or tag.is_("date last") for tag in tags)


def resolve(state: State, context: Context, row: Row, speaker: str) -> None:
    """Afterwards each `item`, `audit`, `person` and `system` tag has what it stands for."""
    _formats(state, row)
    _people(state, context, row, speaker)
    for tag in row.all(NAMES):
        auditors = [one for one in tag.items if state.auditor(one.ref) and row.has(_OF_AUDITORS)]
        shown = [one for one in tag.items if one in context.shown()]
        tag.items = next((some for some in (auditors, shown) if len(some) == 1), tag.items)
        if len(tag.items) > 1:
            raise Unclear(f'"{tag.text}" fits {len(tag.items)} in the record.', tag.items)
        noun = row.before(tag, NOUNS) or row.after(tag, NOUNS)
        if noun and not noun.is_plural and not noun.items and noun.sym == tag.item.kind:
            row.merge([noun, tag], tag.sym, tag.items, tag.value)
    for tag in [] if row.plurals(LISTED) else row.all("on of with from and after before not"):
        ends = [*filter(None, (row.before(tag, "topic"), row.after(tag, "topic")))]
        if len(ends) == 2 and titles_of(state).has_match(stems(text_of(ends)), WITH_IDS):
            row.tags.remove(tag)  # "Mould in the filling suite" is one description.
    for run in [list(run) for is_topic, run in groupby(row.tags, lambda tag: tag.is_("topic")) if is_topic]:
        asking = None if row.after(run[-1], f"{NOUNS} one {ADJECTIVES}") else row.before(run[0], "what")
        if not (row.before(run[0], "unknown") or row.after(run[-1], "unknown") or (asking and asking.word == "which")):
            _described(state, context, row, _widened(state, row, run))
    _audits(state, context, row)
    _picked(context, row)
    _pronouns(state, context, row)


def is_live(state: State, item: Item) -> bool:
    if isinstance(item, Work):
        return item.status not in ("closed", "dismissed") or item.id in state.page_findings
    if isinstance(item, Evidence):
        return not state.is_superseded(item)
    return not (isinstance(item, Control) and state.is_retired(item))


def auditors_in(state: State, row: Row) -> list[Tag]:
    return [tag for tag in row.all("person") if state.auditor(tag.item.ref)]


def tag_for(item: Item) -> Tag:
    return Tag({Audit: "audit", System: "system", Person: "person"}.get(type(item), "item"), item.ref, items=[item])


def _formats(state: State, row: Row) -> None:
    """A form of evidence, where the question is about evidence or an auditor."""
    if not (auditors_in(state, row) or row.has("evidence auditors her accepted rejected prepare requests")):
        return

    def is_a_format_word(tag: Tag) -> bool:
        if tag.is_("occasion"):  # "Slides" are evidence here, and not what the answer is for.
            return any(stem(tag.word) in own for own in known.values())
        following = row.after(tag, UNREAD) if tag.word == "signed" else tag
        return bool(following and following.is_format)

    known = {name: set(map(stem, name_words(name))) for name in sorted(formats_in(state))}
    for run in [list(run) for is_format, run in groupby(row.tags, is_a_format_word) if is_format]:
        said = {stem(tag.word) for tag in run}
        whole = [name for name, own in known.items() if own <= said]
        is_alone = not (row.before(run[0], "topic") or row.after(run[-1], f"topic {LISTED} controls"))
        if whole or (is_alone and not all(tag.is_light for tag in run)):
            fitting = whole or [name for name, own in known.items() if said <= own]
            row.merge(run, "format_name", value=fitting or [text_of(run)])


def _people(state: State, context: Context, row: Row, speaker: str) -> None:
    for tag in row.all("me we"):
        verb = (row.after(tag, "own") or row.before(tag, "own", "on by")) if tag.word in ("i", "me") else None
        is_mine = tag.word in ("my", "mine") and not row.after(tag, "audits next advice last auditors plain evidence")
        if is_mine or verb:
            tag.sym, tag.items = "person", [Person(name=cast_of(state).name(speaker) or speaker)]
        else:
            tag.sym = "we"
    for tag in row.all("her"):
        if row.has("person auditors people"):
            use(tag)
            continue
        coming, is_auditor = state.next_audit(), row.has(_OF_AUDITORS) and not row.has("left own")
        if row.after(tag, "requests", ADJECTIVES):  # Of the person just spoken of, else of the auditor.
            is_auditor = not any(isinstance(one, Person) for one in context.shown()[:1])
        auditor = (context.auditor() or state.auditor(coming.auditor if coming else None)) if is_auditor else None
        if not (person := (state.get(Person, auditor) or Person(name=auditor)) if auditor else context.person()):
            raise Unclear("I cannot tell who you mean; give the name.")
        tag.sym, tag.items, tag.value = "person", [person], "'s" * (tag.word in ("her", "his"))


def _widened(state: State, row: Row, run: list[Tag]) -> list[Tag]:
    """With the everyday words around it that belong to the same title, or the same system's name."""
    titles = titles_of(state)
    while not row.plurals(LISTED) and (word := row.before(run[0], "plain overdue failed expired")):
        if not titles.match(stems(text_of([word, *run])), WITH_IDS).items:
            break
        word.sym, word.is_light, run = "topic", False, [word, *run]
    while (word := row.after(run[-1], "plain pages audits")) and titles.systems(stems(text_of([*run, word]))):
        run = [*run, word]
    return run


def _described(state: State, context: Context, row: Row, run: list[Tag]) -> None:
    """Words of a title become an audit, a system or one item. Before a plural they stay, as a condition."""
    titles = titles_of(state)
    roots, nouns = stems(text_of(run)), " ".join([*_SEARCHED, "work one"])
    noun = row.after(run[-1], f"{NOUNS} one fix") or row.before(run[0], nouns, "about on of")
    noun = None if noun and noun.items else noun
    sym, scope = noun.sym if noun else "", [tag.item.ref for tag in row.all("system")]
    is_one = bool(noun and not noun.is_plural and noun.article != "a" and not noun.is_("audits systems"))
    is_tested = row.has("tested retest evidence failed passed how_often control_tests")
    kinds = (_SEARCHED.get(sym) if is_one else None) or (
        (Control, Finding, Evidence) if is_tested else (Finding, Remediation, Control, Evidence)
    )
    matches = sorted((titles.match(roots, [kind], scope) for kind in kinds), key=lambda one: not one.is_exact)
    found = next((one.items for one in matches if one.items), ())
    systems, audits = titles.systems(roots), titles.match(roots, [Audit]).items

    is_a_system = len(systems) == 1 and not (found and (is_one or row.before(run[0], "about")))
    is_prepared_for = row.has("ready blocking scope") and (row.before(run[0], "on of") or not is_a_system)
    is_an_occasion = (
        is_prepared_for or row.before(run[0], "before after since next last from") or not (found or systems)
    )
    is_another = sym == "one" and row.has("what_about and") and any(kind == "audits" for kind, _ in context.focus[:1])
    if audits and (sym == "audits" or is_another or (is_an_occasion and not is_one)):
        row.merge([*run, noun if sym == "audits" or is_another else None], "audits", audits)
    elif is_a_system:
        row.notes += [f'(I took "{text_of(run)}" for {systems[0].label}.)'] * ({*roots} < {*stems(systems[0].label)})
        row.merge([*run, noun if noun and sym == "systems" and not noun.is_plural else None], "system", systems)
    elif found and row.has("ever") and found[0].kind == "controls":  # No finding has the words; their control does.
        row.merge(run, "item", [_the_one(state, context, row, found, text_of(run))])
        row.add("" if row.has(KINDS) else "findings")
    elif found and (is_one or not _is_a_condition(row, noun)):
        item = _the_one(state, context, row, found, text_of(run))
        use(*(tag for tag in row.all("system") if tag.item.ref == state.system_of(item)))
        row.merge([*run, noun if is_one and sym not in ("risk_acceptances", "fix") else None], "item", [item])


def _is_a_condition(row: Row, noun: Tag | None) -> bool:
    is_listed = row.plurals(f"{LISTED} ones") or (noun and noun.is_(f"{LISTED} controls"))
    is_counted = row.has("share average per most") or (row.has("count") and not row.has("how_long"))
    is_searched = (row.has("ever said wants prepare recurs") and not row.has("fix")) or fits(
        row, "what ... open|overdue on|about? topic"
    )
    return bool(is_listed or is_counted or is_searched)


def _the_one(state: State, context: Context, row: Row, found: Sequence[Item], said: str) -> Item:
    """Of several that fit: the one just spoken of, else the only one that still matters, else a question back."""
    parents = {one.id: one for item in found if isinstance(item, Remediation) and (one := state.finding_of(item))}
    if len(found) > 1 and len(parents) == 1 and all(getattr(item, "finding", None) for item in found):
        return next(iter(parents.values()))  # Several fixes of one finding are one story.
    for tag in row.all("person"):
        theirs = [one for one in found if tag.item.ref in cast_of(state).names(getattr(one, "owner", None))]
        if theirs and tag.value == "'s":
            found = theirs
            use(tag)
    is_past = row.has("was") and row.has("closed dismissed") and not row.asks_whether
    live = [item for item in found if is_live(state, item) != is_past] or list(found)
    near = [item for item in found if context.shown()[:1] == [item]] or [one for one in live if one in context.shown()]
    best = near if len(near) == 1 else live
    if len(best) > 1:
        raise Unclear(f'{len(best):,} items fit "{said}".', best)
    if others := [item.ref for item in found if item is not best[0]]:
        row.notes.append(f"(The words also fit {listed(others, 4)}.)")
    return best[0]


def _audits(state: State, context: Context, row: Row) -> None:
    """One audit, by any of its title, its auditor, its system, its date, and "next" or "last"."""
    is_a_visit = fits(row, "before|if person|auditors", "after|when|until|by|can person|auditors be? arrives")
    is_prepared_for = row.has("ready blocking scope fix advice severity") and not row.has(
        "own raised wants rejected format_name"
    )
    is_foreseen = row.has("will") and row.has("raised") and not row.has("due closed")
    visitors = [*auditors_in(state, row), *(row.all("auditors") if is_a_visit or is_foreseen else ())]
    if visitors and (is_a_visit or is_prepared_for or is_foreseen) and not row.has("audits audit"):
        row.take("arrives")  # "Before Helena comes" is about her audit.
        row.tags.insert(row.tags.index(visitors[0]) + 1, Tag("audits", "audit"))
    for noun in (tag for tag in row.all("audits") if tag in row.tags and not tag.is_plural):
        is_any = not (noun.items or row.before(noun, "next last"))
        if is_any and (any(tag.items for tag in row.all("audit audits")) or fits(row, "system ... ready ... audits/a")):
            use(noun)
        elif not is_any or row.has("ready") or not (noun.article == "a" or fits(row, "per|by|what|count audits/")):
            parts = _describing(state, row, noun)
            named = row.merge(parts, "audit", [_the_audit(state, context, row, noun, parts)])
            use(row.after(named, "arrives expiring closed") if row.before(named, "before after until by") else None)


def _describing(state: State, row: Row, noun: Tag) -> list[Tag]:
    parts = [noun, *filter(None, [row.after(noun, "audits") if noun.items else None])]
    while part := row.before(parts[0], "next upcoming last newest person system date it that auditors"):
        parts.insert(0, part)
    parts += filter(None, [row.after(noun, "person", "by with of"), row.after(noun, "next last", "be was")])
    if row.has("when who") and not row.has(f"{LISTED} controls item"):
        parts += [*row.all("system next last"), *auditors_in(state, row)]
    parts += auditors_in(state, row)[:1] if row.has("ready blocking scope") and not row.has("raised") else []
    is_prepared_for = row.has("ready blocking") and not (row.has("was known") or noun.items)
    when = row.after(noun, "date", "on of") or (row.first("date") if is_prepared_for else None)
    is_its_date = when and not row.has("as_of due closed if") and when.word not in ("today", "tomorrow")
    return [*parts, when] if when and is_its_date else parts


def _the_audit(state: State, context: Context, row: Row, noun: Tag, parts: Sequence[Tag]) -> Audit:
    said = Row(list(parts))
    audits = sorted((one for one in noun.items or state.all(Audit) if isinstance(one, Audit)), key=lambda one: one.date)
    for tag in said.all("person"):
        audits = [one for one in audits if state.auditor(one.auditor) == (state.auditor(tag.item.ref) or "")]
    for tag in said.all("system"):
        audits = [one for one in audits if covers(state, one, tag.item.ref)]
    is_any = row.has("ready blocking") and said.has_only("audits next upcoming") and not noun.items
    for tag in row.all("system") if is_any else ():
        audits = [one for one in audits if is_coming(state, one) and covers(state, one, tag.item.ref)] or audits
    for tag in said.all("date"):
        audits = audits_during(state, tag, audits)
    spoken = [one for one in audits if [one] == context.it((Audit,))[0]]
    if spoken and (said.has("it that") or (noun.items and context.shown() == spoken)):
        return spoken[0]
    coming = [one for one in audits if not is_over(state, one)]
    past = [one for one in audits if one not in coming]
    looks_back = row.has("raised outcome since from history") or (row.had("was") and not row.has("date if"))
    if said.has("last newest"):
        meant = past[-1:]
    elif said.has("next upcoming"):
        meant = coming[:1]
    else:
        is_past = looks_back and not row.has("before after scope ready will")
        meant = [*past[-1:], *coming][:1] if is_past else [*coming, *past[-1:]][:1]
        if noun.items and meant == coming[:1] and len({one.auditor for one in coming}) > 1:
            raise Unclear(f'{len(coming)} coming audits fit "{noun.text}".', coming)
    if not meant:
        which = "past " if said.has("last") else "coming " if audits else ""
        raise NoSuchAudit(f'The record has no {which}audit that fits "{text_of(parts)}".', parts)
    return meant[0]


def audits_during(state: State, when: Tag, audits: Sequence[Audit]) -> list[Audit]:
    periods = [period for lean in ("ahead", "back") if (period := read_period(when.text, state.as_of, lean))]
    return [one for one in audits if any(one.date <= p.last and p.first <= (one.ends_on or one.date) for p in periods)]


def _picked(context: Context, row: Row) -> None:
    """ "The second one", and "the other one"."""
    for tag in row.all("first place last other"):
        noun = row.after(tag, f"one {LISTED} controls")
        is_alone = tag.article == "the" and not row.after(tag, f"{NOUNS} number due tested")
        is_picked = (noun and not noun.is_plural) or tag.word.endswith("one") or is_alone
        is_described = row.has("item") or row.after(noun or tag, "closed raised we on")
        if is_described or not (is_picked and (shown := context.listed())):
            continue
        place = -1 if tag.is_("last") else tag.value or 0
        if place >= len(shown):
            raise Unclear(f"That list has only {len(shown)} items.")
        if item := context.other() if tag.is_("other") else shown[place]:
            row.merge([tag, noun], tag_for(item).sym, [item])


def _pronouns(state: State, context: Context, row: Row) -> None:
    for tag in row.all("it that"):
        noun = row.after(tag, f"{NOUNS} fix one")
        noun = noun if noun and not noun.is_plural and tag.word != "its" else None
        follows_a_verb = row.before(tag, "be was do have own about raised of who on with closed")
        if tag.is_("that") and (not (noun or follows_a_verb) or row.has("count share")):
            continue
        wanted = ITEM_KINDS.get(noun.sym) if noun else None
        items, is_fresh = context.it((wanted,) if wanted in (Audit, System) else SUBJECTS)
        if wanted is Finding and len(items) == 1 and isinstance(items[0], Remediation):
            items = [state.finding_of(items[0]) or items[0]]
        heads = [one for one in row.all(KINDS) if row.precedes(one, tag)]
        is_bound = any(one.is_plural or one.article == "a" or row.before(one, "what", ADJECTIVES) for one in heads)
        is_its_own = row.before(tag, "do on was") or (
            tag.word == "it" and tag is row.tags[-1] and is_fresh and not items[1:]
        )
        is_a_dummy = row.has("how_long") and row.after(tag, "took accepted") and row.has("we findings")
        if (
            (is_bound and not is_its_own)
            or is_a_dummy
            or row.has("item topic unknown version ready average unowned rejected")
        ):
            use(tag)
        elif len(items) > 1:
            raise Unclear("The last answer had several items.", items)
        elif items:
            is_its = noun and not (noun.is_("one work") or noun.sym == items[0].kind)
            row.merge([tag, None if is_its else noun], tag_for(items[0]).sym, items)
        elif audit := context.version():
            tag.sym, tag.value = "version", audit.version
        elif row.has("system audit person") or heads:
            use(tag)
        elif not fits(row, "^ severity:how.* be it $"):
            raise Unclear("I cannot tell which item you mean; name it by its id or by words from its title.")
