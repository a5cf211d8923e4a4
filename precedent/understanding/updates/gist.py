"""The loose frames, tried on all that a message says of one item. Their writes wait; words passed over are named."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from precedent.language.dates import read_period
from precedent.language.phrases import phrase, table
from precedent.language.terms import stems
from precedent.record.kinds import Audit, Control, Finding, Item, Remediation
from precedent.state.mentions import kinds_by_noun
from precedent.state.titles import titles_of
from precedent.understanding.questions.tags import Row, Tag
from precedent.understanding.updates.acts import ACTS, with_note
from precedent.understanding.updates.frames import filled
from precedent.understanding.updates.references import NotAnUpdate, Scene, has, is_just, is_live
from precedent.understanding.updates.slots import Slots, has_left
from precedent.understanding.updates.tagging import tagged
from precedent.writes.requests import Request

_KINDS = (Finding, Audit, Control, Remediation)
"""Of titles that fit as well, the earlier kind is meant."""
_PHRASES = ("held", "denied", "reopened", "tolerated", "extended")
"""A piece that has one of these phrases has its name as a tag."""


def gist(scene: Scene, pieces: Sequence[str]) -> tuple[list[Request], list[str]]:
    """The writes, and the words passed over. Raises `NotAnUpdate` where it has none."""
    requests, passed_over = list[Request](), list[str]()
    for group in _groups(scene, pieces):
        items = spoken_of(scene, " ".join(text for text in group if not has("aside", text)), or_it=True)
        rows, text = _rows(scene, group, items), " and ".join(group)
        for about in [[], *([item] for item in items)]:
            made, placed = _read(replace(scene, subject=about), list(rows.values()), text)
            if made:
                used = {piece: row for piece, row in rows.items() if not placed.isdisjoint(row)}
                left = (one for one in group if one not in used and len(one.strip(" :")) > 1)
                note = ", ".join(scene.masked.remark(one) for one in left if not is_just("harmless", one))
                requests += (with_note(made[0], note) if note else None) or made
                unknown = (tag for row in used.values() for tag in row.all("word") if tag.word not in kinds_by_noun())
                passed_over += [tag.text for tag in unknown if stems(tag.text)]
            if made and not about:
                break
            if not made and (about or not items):
                raise NotAnUpdate
    return requests, list(dict.fromkeys(passed_over))


def _read(scene: Scene, rows: Sequence[Row], text: str) -> tuple[list[Request], set[Tag]]:
    kind = scene.subject[0].kind if scene.subject else "nothing"
    facts = {f"@{kind}", *(f"+{sym}" for row in rows for tag in row for sym in tag.sym.split())}
    facts |= {f"@{name}" for name in filled(table("updates")["every_frame"], rows, facts)[0]}
    for frame in (one for one in table("updates")["frame"] if kind in one.get("loose", "")):
        slots, placed = filled(frame["slots"], rows, facts)
        with suppress(NotAnUpdate):
            if slots:
                return ACTS[frame["act"]](replace(scene), Slots(slots, clause=f"was {text}", loose="yes")), placed
    return [], set()


def _groups(scene: Scene, pieces: Sequence[str]) -> Iterator[list[str]]:
    """The runs of pieces that speak of the same items."""
    group: list[str] = []
    for text in pieces:
        ids, earlier = ({one.text for one in scene.masked.mentions(some, "item")} for some in (text, " ".join(group)))
        is_listed = has("only_ids", text) or (group and has("only_ids", group[-1]) and has("ids_first", text))
        if ids and earlier and ids != earlier and not (is_listed or has("aside", text)):
            yield group
            group = []
        group.append(text)
    yield group


def _rows(scene: Scene, pieces: Sequence[str], items: Sequence[Item]) -> dict[str, Row]:
    """Of the pieces that are no aside and no denial, with the further tags that loose frames ask for."""
    is_named = scene.masked.mentions(" ".join(pieces), "item")
    title, rows = {root for item in items if not is_named for root in stems(item.label)}, dict[str, Row]()
    for text in pieces:
        if has("aside", text) or (has("denied", text) and not has("not_until", text)):
            continue
        rows[text] = row = Row(tagged(scene, text))
        own = [bool(roots := {*stems(tag.text)}) and roots <= title for tag in row]
        for at, tag in enumerate(row):  # A word of the title is no sign of a change, where it stands beside another.
            tag.sym = "item" if own[at] and (tag.is_("word") or sum(own[max(at - 1, 0) : at + 2]) > 1) else tag.sym
        if (titled := phrase("updates", "titled").search(text)) and not row.has("quote") and has("a_finding", text):
            row.tags.append(Tag("quote", titled["title"]))
        for tag in row.all("person"):  # Not those who only brought the news, or have gone.
            following = next((one.text for one in row if one.start > tag.start and not one.is_("-")), "")
            is_known = scene.masked.mentions(tag.text) and not (has_left(scene, tag.text) or has("tells", following))
            is_taker = is_known and not (row.before(tag, "from not replaces", "-") or row.has("left leaving"))
            is_me = tag.word in ("me", "myself") and row.before(tag, "to", "-")
            tag.sym += " known" * bool(is_known) + " taker" * bool(is_taker or is_me)
        row.tags[:0] = [Tag(f"{name} -", "") for name in _PHRASES if has(name, text)]
    _mark_days(scene, rows)
    return rows


def _mark_days(scene: Scene, rows: dict[str, Row]) -> None:
    """As `ahead` or `back`. Beside a day, a mere month is part of a remark."""
    found, today = list[tuple[Tag, str, bool]](), scene.state.as_of
    for text, row in rows.items():
        for tag in (tag for tag in row.all("date") if not row.before(tag, "not was")):
            period = read_period(scene.masked.written(tag.text), today, "near" if has("past", text) else "ahead")
            is_a_term = row.before(tag, "until to by due promise coming expiry", "-")
            is_ahead = is_a_term or (period.first > today if period else not row.has("was closed"))
            found.append((tag, "ahead" if is_ahead else "back", bool(period and period.first != period.last)))
    for tag, side, is_vague in found:
        tag.sym += f" {side}" * (is_vague == all(vague for _, other, vague in found if other == side))


def spoken_of(scene: Scene, text: str, *, or_it: bool = False) -> list[Item]:
    """The items that free text names; else the one whose title it has most words of, or the one last spoken of."""
    state, row = scene.state, Row(tagged(scene, text))
    if named := scene.masked.mentions(text, "item"):
        return (
            [] if any(one.items[1:] for one in named) else [*{one.items[0].uid: one.items[0] for one in named}.values()]
        )
    nouns = {kinds_by_noun().get(tag.word) for tag in row} & {*_KINDS}
    nouns |= {Audit} if has("an_audit", text) and not nouns else set()
    kinds = (
        [Control] if row.has("result") and Finding not in nouns else [one for one in _KINDS if one in nouns] or _KINDS
    )
    roots = {*stems(scene.masked.written(" ".join(tag.text for tag in row if not tag.is_("person date"))))}
    telling = {root for tag in row.all("word system") for root in stems(scene.masked.written(tag.text))}
    hits = [one for root in roots for one in titles_of(state).unended(root, kinds) if is_live(state, one)]
    fits = Counter(one.uid for one in hits)
    hits = [one for one in hits if telling & {*stems(one.label)} or one.ref in state.page_findings]
    ranked = {one.uid: ((fits[one.uid], -_KINDS.index(type(one))), one) for one in hits}
    top = max((rank for rank, _ in ranked.values()), default=(0, 0))
    best, (last, is_fresh) = [one for rank, one in ranked.values() if rank == top], scene.context.it(kinds)
    or_it &= not has("several", text)
    if or_it and top[0] < 2 and is_fresh and len(last) == 1 and (not nouns or not best or has("that_one", text)):
        return last
    is_told = top[0] > 1 or nouns or has("some_one", text)
    return (
        best if len(best) == 1 and (is_told or isinstance(best[0], Audit) or best[0].ref in state.page_findings) else []
    )
