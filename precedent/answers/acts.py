"""From a clause that fits a phrasing to the requests that it makes."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any

from precedent.answers.dates import Lean, read_period
from precedent.answers.masking import bare
from precedent.answers.phrases import phrase, table, word_list
from precedent.answers.references import NotAnUpdate, Scene, Unclear, refer
from precedent.answers.terms import is_ordinary, stems, words
from precedent.answers.titles import titles_of
from precedent.auditor.patterns import PATTERNS
from precedent.readiness.facts import format_key
from precedent.record.kinds import Audit, Control, Evidence, EvidenceRuling, Finding, Item, Person, Remediation, System
from precedent.words import listed
from precedent.writes.requests import Fact, Request, Ruling, Sighted

Slots = Mapping[str, Any]
"""What the phrasing captured, and the fixed values that `words/updates.toml` gives it."""
_CLAIMS = ("fake_urgency", "fake_scarcity", "fake_social_proof")


def _text(scene: Scene, slots: Slots, name: str) -> str:
    return scene.masked.written(slots.get(name, ""))


def _date(scene: Scene, slots: Slots, name: str, lean: Lean, start: date | None = None) -> str:
    if not (written := _text(scene, slots, name)):
        return ""
    today = start or scene.state.as_of
    period = read_period(written if len(slots[name]) == 1 else f"in {written}", today, lean)
    if period is None:
        raise Unclear(f'"{written}" is not a date; give the day and the month')
    is_stale = name == "due" and period.last < today and not re.search(r"\d{4}", written)
    scene.is_sure &= period.is_certain and period.first == period.last and not is_stale
    return str(min(period.last, today) if lean == "back" and period.first <= today else period.last)


def _person(scene: Scene, said: str) -> str:
    if not said:
        return ""
    if known := scene.masked.mentions(said, "person"):
        if len(known[0].items) > 1:
            chosen = [one for one in known[0].items if one in scene.chosen]
            if not chosen:
                raise Unclear(f'"{known[0].text}" fits {len(known[0].items)} people', known[0].items)
            return chosen[0].ref
        scene.is_sure &= known[0].is_exact
        return known[0].items[0].ref
    if said.casefold() in ("me", "myself", "i"):
        if not scene.speaker:
            raise NotAnUpdate
        return scene.speaker
    if said.casefold() in ("he", "she", "him", "her"):
        person = next((one for one in scene.subject if isinstance(one, Person)), None) or scene.context.person()
        if person is None:
            raise Unclear(f'I cannot tell who "{said}" is; give the name')
        scene.is_sure = False
        return person.name
    name = re.sub(r"^the ", "", said, flags=re.IGNORECASE)
    parts = words(name)
    if any(part in word_list("function") - {"will", "may"} for part in parts if len(part) > 1):
        raise NotAnUpdate
    if parts[-1] != "team" and (all(map(is_ordinary, parts)) or (name.islower() and any(map(is_ordinary, parts)))):
        raise NotAnUpdate
    if phrase("updates", "environment").fullmatch(name) or phrase("dates", "month").fullmatch(name):
        raise NotAnUpdate
    scene.is_sure &= len(parts) > 1 and not name.islower()
    return name.title() if name.islower() else name


def _id(scene: Scene, item: Item) -> str:
    """With its kind, where the id alone is also something else's."""
    return f"{item.noun} {item.ref}" if len(scene.state.find(item.ref)) > 1 else item.ref


def _subjects(scene: Scene, slots: Slots, *kinds: type[Item]) -> Sequence[Item]:
    scene.subject = refer(scene, slots.get("thing", ""), kinds)
    return scene.subject


def _ruling(scene: Scene, slots: Slots) -> list[Request]:
    findings, shown = _subjects(scene, slots, Finding), scene.context.version()
    pages = [scene.state.page_findings.get(finding.ref) for finding in findings]
    decision = slots["decision"]
    if (slots.get("pages_only") or decision == "real") and not all(pages):
        raise NotAnUpdate
    if decision == "real":
        # "The sale is real" clears it; "the fee is real" and "the rest are real" confirm.
        is_a_claim = len(pages) == 1 and pages[0] and pages[0].sighting.pattern in _CLAIMS
        is_a_claim = is_a_claim and not phrase("updates", "the_rest").fullmatch(slots["thing"])
        decision = "false_alarm" if is_a_claim else "confirmed"
        scene.is_sure &= not is_a_claim
    note = f"Accepted by {_person(scene, slots['by'])}" if "by" in slots else ""
    until, in_view = _date(scene, slots, "until", "ahead"), {page.id for page in shown.everything} if shown else set()
    scene.ruled |= {finding.ref for finding in findings}
    return [
        Ruling(
            finding=finding.ref,
            decision=decision,
            until=until,
            note=note,
            version=shown.version if shown and finding.ref in in_view else "",
        )
        for finding in findings
    ]


def _work(scene: Scene, slots: Slots) -> list[Request]:
    owner, on = _person(scene, slots.get("person", "")), _date(scene, slots, "on", "back")
    if owner and (all_of := phrase("updates", "all_of_theirs").fullmatch(slots.get("thing", ""))):
        was_sure, named = scene.is_sure, all_of["from"] or all_of["owner"] or all_of["of"]
        giver = _person(scene, named or "her")
        scene.is_sure |= was_sure and not named and any(isinstance(one, Person) for one in scene.subject)
        return [Fact(kind="owner_change", subject=giver, owner=owner, date=on)]
    fields = {name: slots.get(name, "").casefold() for name in ("status", "severity", "environment")}
    fields |= {"due": _date(scene, slots, "due", "ahead"), "note": _text(scene, slots, "note")}
    if "thing" not in slots and not scene.subject and (fields["severity"] or fields["environment"] or fields["status"]):
        raise NotAnUpdate  # "High" or "in production" alone is as likely a question's tail.
    kind = "owner_change" if owner else "remediation_update"
    if "thing" not in slots and scene.is_new_finding:
        return [Fact(kind="finding", owner=owner, **fields)]
    kinds: tuple[type[Item], ...] = (Finding, Remediation, Control, System) if owner else (Finding, Remediation)
    items = _subjects(scene, slots, *((Remediation,) if fields["environment"] else kinds))
    requests: list[Request] = []
    for item in items:
        if "longer" in slots:
            if not (due := getattr(item, "due", None)):
                raise Unclear(f"{item.ref} has no due date to extend; give the new date")
            fields["due"] = _date(scene, slots, "longer", "ahead", due)
            scene.is_sure = False
        requests.append(Fact(kind=kind, subject=_id(scene, item), owner=owner, date=on, **fields))
    return requests


def _departure(scene: Scene, slots: Slots) -> list[Request]:
    name = _person(scene, slots["person"])
    if not scene.masked.mentions(slots["person"]) and scene.is_sure:
        scene.is_sure = False
    elif not scene.masked.mentions(slots["person"]) and slots["person"].islower() and len(slots["person"]) > 3:
        raise NotAnUpdate
    scene.subject = [Person(name=name)]
    on = _date(scene, slots, "on", "back") or _date(scene, slots, "leaves", "near")
    return [Fact(kind="departure", subject=name, date=on)]


def _control_test(scene: Scene, slots: Slots) -> list[Request]:
    said = re.sub(r"(?<=\w) re-?test$", " test", slots["thing"])
    try:
        controls = refer(scene, said, (Control,))
    except NotAnUpdate:
        if not (shorter := re.fullmatch(r"(.+) test", said)):
            raise
        try:
            controls = refer(scene, shorter[1], (Control,))
        except NotAnUpdate:
            controls, scene.is_sure = refer(scene, shorter[1], (Finding,)), False
            controls = [one for item in controls if (one := scene.state.get(Control, getattr(item, "control", None)))]
    if not controls:
        raise NotAnUpdate
    scene.subject = controls
    tester, on = _person(scene, slots.get("person", "")), _date(scene, slots, "on", "back")
    result = slots["result"].casefold()[:4]
    return [Fact(kind="control_test", subject=one.ref, result=result, owner=tester, date=on) for one in controls]


def _policy_change(scene: Scene, slots: Slots) -> list[Request]:
    note, on = _text(scene, slots, "note"), _date(scene, slots, "on", "near")
    if "thing" in slots:
        controls = _subjects(scene, slots, Control)
    else:
        controls = [one for said in scene.masked.mentions(slots["note"]) for one in said.items if type(one) is Control]
    return [
        Fact(kind="policy_change", subject=ref, note=note, date=on) for ref in [one.ref for one in controls] or [""]
    ]


def _systems(scene: Scene, said: str) -> list[str]:
    names = []
    for part in filter(None, re.split(r",? and |, | & ", said)):
        known = [item for one in scene.masked.mentions(part, "system") for item in one.items]
        fitting = known or titles_of(scene.state).systems(stems(part))
        scene.is_sure &= len(known) == 1 and scene.masked.mentions(part)[0].is_exact
        names.append(fitting[0].ref if len(fitting) == 1 else scene.masked.written(part))
    return names


def _finding(scene: Scene, slots: Slots) -> list[Request]:
    systems = _systems(scene, slots.get("system", ""))
    systems = systems or [item.ref for one in scene.masked.mentions(slots["title"], "system") for item in one.items]
    id, control = _text(scene, slots, "id"), ""
    if known := scene.state.find(id):
        if not isinstance(known[0], Control):
            raise Unclear(f"{id} is in the record already; give the new finding another id, or none")
        id, control = "", known[0].ref
    elif systems and (under := scene.state.get(Control, systems[0])):
        systems, control = [], under.id
    if not (systems or control):
        raise Unclear('the system is missing; say for example "new high finding on <system>: <what was found>"')
    scene.subject, scene.is_new_finding = (), True
    title, severity = _text(scene, slots, "title"), slots.get("severity", "").casefold()
    title = title[:1].upper() + title[1:]
    return [
        Fact(kind="finding", subject=id, title=title, system="".join(systems[:1]), severity=severity, control=control)
    ]


def _auditor(scene: Scene, said: str) -> str:
    """One whom the record knows as an auditor."""
    state = scene.state
    if said and not re.match(r"(?:she|he|they|the .*)$", said, re.IGNORECASE):
        people = [one for mention in scene.masked.mentions(said) for one in mention.items if state.auditor(one.ref)]
        name = state.auditor(people[0].ref if len(people) == 1 else _person(scene, said))
    elif people := [one for one in scene.subject if isinstance(one, Person)]:
        name = state.auditor(people[0].ref)
    elif said:
        coming = state.next_audit()
        name, scene.is_sure = scene.context.auditor() or state.auditor(coming.auditor if coming else None), False
    else:
        name = None
    if name is None:
        raise NotAnUpdate
    scene.subject = [Person(name=name)]
    return name


def _audit(scene: Scene, slots: Slots) -> list[Request]:
    if "date" not in slots:
        raise Unclear("the audit's date is missing; give the day and the month")
    title = _text(scene, slots, "title")
    systems = _systems(scene, slots.get("system", ""))
    systems += [item.ref for one in scene.masked.mentions(slots.get("title", ""), "system") for item in one.items]
    who = slots.get("who", "")
    auditor = _auditor(scene, who) if re.match("(?i)(she|he|they|the .*)$", who) else _person(scene, who)
    fields = {"title": title[:1].upper() + title[1:] if " " in title else "", "system": ";".join(systems)}
    on = _date(scene, slots, "date", "ahead")
    return [Fact(kind="audit", subject=_text(scene, slots, "id"), auditor=auditor, date=on, **fields)]


def _audit_moved(scene: Scene, slots: Slots) -> list[Request]:
    if re.fullmatch(r"(?:the|our) (?:next |upcoming )?(?:audit|inspection|assessment)", slots["thing"], re.IGNORECASE):
        coming, (spoken_of, is_fresh) = scene.state.next_audit(), scene.context.it((Audit,))
        is_that_one = is_fresh and len(spoken_of) == 1 and "next" not in slots["thing"]
        audits: Sequence[Item] = spoken_of if is_that_one else [coming] if coming else []
        later = [one for one in scene.state.all(Audit) if coming and one.date >= coming.date and one is not coming]
        scene.is_sure &= is_that_one or "next" in slots["thing"] or not later
    else:
        audits = _subjects(scene, slots, Audit)
    if not audits:
        raise Unclear("the record has no coming audit to move")
    return [Fact(kind="audit", subject=audit.ref, date=_date(scene, slots, "date", "ahead")) for audit in audits]


def _format(scene: Scene, text: str) -> tuple[str, str] | None:
    """The form of evidence that a phrase names, as the record spells it, and what is left of the phrase."""
    own = {item.format for kind in (Evidence, EvidenceRuling) for item in scene.state.all(kind)}  # type: ignore[attr-defined]
    known = sorted(filter(None, own), key=lambda name: (-len(name), name))[:200]
    found = [re.search(rf"\b{re.escape(name.removesuffix('s'))}s?\b", text, re.IGNORECASE) for name in known]
    named = max(
        filter(None, (*found, phrase("updates", "format").search(text))), key=lambda one: len(one[0]), default=None
    )
    if named is None:
        return None
    format = next((name for name in known if format_key(name) == format_key(named[0])), named[0].casefold())
    rest = f"{text[: named.start()]} {text[named.end() :]}"
    return format, " ".join(
        re.sub(r"(?i)\b(?:as evidence|the|our|an?|my)\b|^\W*(?:the |our |an? )?\s*(?:of|for)\b", " ", rest).split()
    )


def _evidence_ruling(scene: Scene, slots: Slots) -> list[Request]:
    auditor, on = _auditor(scene, slots["who"]), _date(scene, slots, "on", "back")
    named = [item for one in scene.masked.mentions(slots["what"], "item") for item in one.items]
    item = next((one for one in named if isinstance(one, Evidence)), None)
    found = (item.format or "", item.title or "") if item else _format(scene, _text(scene, slots, "what"))
    if found is None and (named or {*words(bare(slots["what"]))} & {"risk", "to", "that"}):
        raise NotAnUpdate
    if found is None:
        raise Unclear(f'the form of evidence is missing; say for example "{auditor} {slots["result"]} the screenshot"')
    topic = re.sub(r"^(?:of|for) ", "", found[1])
    return [
        Fact(kind="evidence_ruling", auditor=auditor, format=found[0], title=topic, result=slots["result"], date=on)
    ]


def _auditor_preference(scene: Scene, slots: Slots) -> list[Request]:
    # "She wants F-1 closed" is a wish about one item, not a standing preference.
    named = [item for one in scene.masked.mentions(slots["what"], "item") for item in one.items]
    if any(not isinstance(item, Control) for item in named) or re.match(
        r"(?:(?:us|me|you) )?to (?!see|have|get|be given)|(?:it|that|this|them|what)\b", slots["what"]
    ):
        raise NotAnUpdate
    auditor, what = _auditor(scene, slots.get("who", "")), _text(scene, slots, "what")
    return [Fact(kind="auditor_preference", auditor=auditor, note=f"{auditor} {slots['verb'].casefold()} {what}")]


def _evidence(scene: Scene, slots: Slots) -> list[Request]:
    title = re.sub(r"(?i)^(?:the|an?|some) ", "", _text(scene, slots, "what"))
    found = _format(scene, title)
    if found is None and "evidence" in slots["clause"].casefold():
        raise Unclear('the form of the evidence is missing; say for example "add a system export for <control>"')
    if found is None or {*words(title)} & {"no", "not", "to", "never"}:
        raise NotAnUpdate
    old = [item for one in scene.masked.mentions(slots.get("old", "")) for item in one.items if type(item) is Evidence]
    if "old" in slots and not old:
        raise Unclear(f"{_text(scene, slots, 'old')} is not evidence in the record")
    control = _subjects(scene, slots, Control)[0].ref if "thing" in slots else ""
    scene.is_sure &= bool(control or old)
    replaced = old[0].ref if old else ""
    return [
        Fact(kind="evidence", title=title[:1].upper() + title[1:], format=found[0], control=control, subject=replaced)
    ]


def _sighted(scene: Scene, slots: Slots) -> list[Request]:
    said, names = set(stems(slots["what"])), table("vocabulary")["page_words"]
    fit = {
        key: 2 * len(said & {*stems(f"{key} {pattern.name}")}) + len(said & {*stems(names.get(key, ""))})
        for key, pattern in PATTERNS.items()
    }
    fit["fake_urgency"] += len(said & {*stems(names["countdown"])})
    best = [key for key, score in fit.items() if score and score == max(fit.values())]
    sites = [item.ref for one in scene.masked.mentions(slots["clause"], "system") for item in one.items]
    shown = scene.context.version()
    if not (sites or shown):
        raise NotAnUpdate
    if len(best) != 1:
        raise Unclear(f"the pattern is missing; name one of {listed(pattern.name for pattern in PATTERNS.values())}")
    site = sites[0] if sites else shown.site if shown else ""
    label = re.search(r"\bv\d[\w.]*", slots["what"] + slots.get("where", ""))
    version = label[0] if label else shown.version if shown and shown.site == site else ""
    return [Sighted(site=site, version=version, pattern=best[0], quote=_text(scene, slots, "quote"))]


def _vague(scene: Scene, slots: Slots) -> list[Request]:
    kinds = (Control,) if slots.get("controls") else (Finding, Remediation, Control, System, Audit, Evidence)
    raise Unclear(slots["missing"].format(id=_subjects(scene, slots, *kinds)[0].ref), about=scene.subject)


def _incomplete(scene: Scene, slots: Slots) -> list[Request]:
    raise Unclear(slots["missing"])


ACTS: Mapping[str, Callable[[Scene, Slots], list[Request]]] = {
    act.__name__[1:]: act
    for act in (
        *(_ruling, _work, _departure, _control_test, _policy_change, _finding, _audit, _audit_moved),
        *(_evidence_ruling, _auditor_preference, _evidence, _sighted, _vague, _incomplete),
    )
}
