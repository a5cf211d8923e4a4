"""Readiness in words: the verdict, then each section, one story an item."""

from collections.abc import Sequence
from dataclasses import dataclass

from precedent.language.prose import count, day, listed, shortened
from precedent.readiness.candidates import fetch_what_they_name
from precedent.readiness.facts import staying_owners
from precedent.readiness.gap import Gap, Root, head
from precedent.readiness.verdict import SECTIONS, Readiness
from precedent.readiness.wording import bracketed, given, title_of
from precedent.record.kinds import Audit, AuditRequest, Control, Finding, Remediation
from precedent.state import Citation, State

VERDICTS = {"ready": "Ready", "at_risk": "At risk", "not_ready": "Not ready", "cannot_tell": "Cannot tell"}
_SHORTEST_STORY = 20
_SHORTEST_LINE = 6
_ROOM_FOR_AN_ID = 150
"""Of a result's room, one rule's ids get a tenth, at fifteen characters each."""
_MOST_PREFERENCES = 5
_MOST_LOOKED_UP = 30
"""To tell of more gaps than this, their items are read together."""


@dataclass(frozen=True)
class Story:
    """All that one section says of one item and its remediations."""

    root: tuple[str, str]
    gaps: Sequence[Gap]

    @property
    def sources(self) -> tuple[Citation, ...]:
        return tuple(dict.fromkeys(source for gap in self.gaps for source in gap.sources))

    def text(self, state: State, *, told_before: bool = False) -> str:
        if self.gaps[0].rule == "action":
            return self.gaps[0].text
        clauses: dict[tuple[str, str], list[Gap]] = {}
        for gap in self.gaps:
            clauses.setdefault(gap.key, []).append(gap)
        own = clauses.pop(self.root, None)
        sentences = []
        if own:
            sentences.append(f"{own[0].subject if told_before else own[0].head} {listed(gap.clause for gap in own)}.")
        elif not told_before and (item := state.item(*self.root)):
            sentences.append(f"{head(state, item)}:")
        for (kind, ref), gaps in clauses.items():
            item = state.item(kind, ref)
            owner = getattr(item, "owner", None)
            details = [title_of(item, 80) if item else "", "" if sentences else f"for {self.root[1]}"]
            aside = bracketed(*details, given("owner", listed(staying_owners(state, owner))), joint="; ")
            sentences.append(f"Remediation {ref}{aside} {listed(gap.clause for gap in gaps)}.")
        return " ".join(sentences)


def stories(gaps: Sequence[Gap]) -> list[Story]:
    grouped: dict[tuple[bool, Root], list[Gap]] = {}
    for gap in gaps:
        grouped.setdefault((gap.rule == "action", gap.root), []).append(gap)
    return [Story(root, own) for (_, root), own in grouped.items()]


def _first_stories(gaps: Sequence[Gap], most: int | None) -> list[Story]:
    """Without grouping the rest."""
    roots: set[Root] = set()
    for gap in gaps:
        if len(roots) == most:
            break
        roots.add(gap.root)
    return stories([gap for gap in gaps if gap.root in roots])[:most]


def occasion(readiness: Readiness) -> str:
    """The audit, with its auditor, its date and the days left."""
    audit = readiness.audit
    if audit is None:
        return "the whole record (no audit is named or coming)"
    days = (audit.date - readiness.as_of).days
    if days > 0:
        when = f"in {count(days, 'day')}"
    elif readiness.is_after_the_audit:
        when = f"{count(-days, 'day')} ago, judged as things stand on {day(readiness.as_of)} and not on its own day"
    else:
        when = "under way"
    return f"{audit.id}{bracketed(audit.title)}{given(' by', audit.auditor)} on {day(audit.date)}, {when}"


def _prepare(state: State, gaps: Sequence[Gap]) -> None:
    if len(gaps) <= _MOST_LOOKED_UP:
        return
    keys = {key for gap in gaps for key in (gap.key, gap.root)}
    for kind in (Finding, Remediation, Control):
        state.fetch(kind, (ref for name, ref in keys if name == kind.kind))
    fetch_what_they_name(state, [item for key in keys if (item := state.item(*key))])


def _headline(state: State, readiness: Readiness) -> str:
    reason = readiness.reason[:1].upper() + readiness.reason[1:]
    known = given(", as known on", readiness.known_at)
    if readiness.audit and not state.get(Audit, readiness.audit.id):
        known += ", but for the audit's own date and scope, which were recorded later"
    scope = f" In scope: {listed(readiness.systems, 12)}." if readiness.systems else ""
    joiner = "about" if readiness.verdict == "cannot_tell" else "for"
    return (
        f"**{VERDICTS[readiness.verdict]}** {joiner} {occasion(readiness)}. "
        f"{reason}.{scope} As of {day(readiness.as_of)}{known}."
    )


def tell_readiness(state: State, readiness: Readiness, most: int | None = 6, *, cited: bool = False) -> str:
    """Markdown. A section has at most `most` stories, and says what it left out."""
    lines = [_headline(state, readiness)]
    _prepare(state, [gap for gaps in readiness.sections.values() for gap in gaps[:most]])
    told: set[tuple[str, str]] = set()
    for name, gaps in readiness.sections.items():
        if not gaps:
            lines += [] if readiness.verdict == "cannot_tell" else ["", f"**{SECTIONS[name]}:** none."]
            continue
        lines += ["", f"**{SECTIONS[name]}**", ""]
        for story in _first_stories(gaps, most):
            text = " ".join(story.text(state, told_before=story.root in told).split())
            if story.gaps[0].rule != "action":
                told.add(story.root)
                text += f" [{'; '.join(dict.fromkeys(source.where for source in story.sources))}]" if cited else ""
            lines.append(f"- {text}")
        every = dict.fromkeys([(gap.rule == "action", gap.root) for gap in gaps])
        if rest := [*every][most:] if most is not None else []:
            ids = listed(dict.fromkeys([ref for _, (kind, ref) in rest if kind != "record"]), 8)
            lines.append(f"- {len(rest):,} more not shown{given(', about', ids)}.")
    return "\n".join(lines)


def tell_briefly(state: State, readiness: Readiness, room: int) -> str:
    """In about `room` characters, with detail given up before any gap is: a part must not be taken for the whole."""
    most = room // _SHORTEST_STORY
    subjects = len({gap.root[1] for gap in (*readiness.blocking_gaps[:room], *readiness.overdue_remediations[:room])})
    if subjects <= most and len(whole := tell_readiness(state, readiness, most)) <= room:
        return whole
    for title in (50, 0, None) if subjects <= room // _SHORTEST_LINE else (None,):
        lines = [_headline(state, readiness)]
        for name, gaps in readiness.sections.items():
            if name == "auditor_preferences":
                told = [f"- {story.text(state)}" for story in _first_stories(gaps, _MOST_PREFERENCES)]
            else:
                told = _gap_lines(state, gaps, None if name == "next_steps" else title, room // _ROOM_FOR_AN_ID)
            lines += [f"{SECTIONS[name]}:", *told] if told else [f"{SECTIONS[name]}: none."] * (name != "next_steps")
        if len(text := "\n".join(lines)) <= room:
            break
    return text


def _gap_lines(state: State, gaps: Sequence[Gap], title: int | None, most: int) -> list[str]:
    """A line a subject, with `title` characters of its title; or with None, a line a rule."""
    _prepare(state, gaps if title else ())
    lines: dict[str, list[str]] = {}
    for gap in gaps:
        if gap.rule == "action":
            continue
        if title is None:
            lines.setdefault(gap.rule, []).append(gap.subject)
        else:
            item = state.item(*gap.key) if title else None
            name = f"request {gap.subject}" if gap.kind == AuditRequest.kind else gap.key[1]
            name += f" ({shortened(item.label, title)})" if item else ""
            lines.setdefault(name, []).append(gap.clause)
    if title is None:
        lines = {f"{rule.replace('_', ' ')}:": ids for rule, ids in lines.items()}
    return [f"- {name} {listed(parts, most)}." for name, parts in lines.items()]


def sources_told(readiness: Readiness, state: State, most: int | None = 6) -> tuple[Citation, ...]:
    """The sources of what `tell_readiness` shows."""
    shown = [story for gaps in readiness.sections.values() for story in _first_stories(gaps, most)]
    audit = [state.cite(readiness.audit)] if readiness.audit else []
    return tuple(dict.fromkeys([*audit, *(source for story in shown for source in story.sources)]))
