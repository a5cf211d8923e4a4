"""Which answer a question gets."""

from dataclasses import replace

from msgspec import structs

from precedent.answers import on_audits, on_controls, on_history, on_item, on_memory, on_pages
from precedent.answers.dates import read_period
from precedent.answers.lines import which_one
from precedent.answers.mentions import WITH_IDS
from precedent.answers.on_evidence import on_evidence
from precedent.answers.on_work import FILTERS, on_work, severities
from precedent.answers.question import Question
from precedent.answers.recurring import findings_like, recurring
from precedent.answers.subject import about, dated, described, in_context, kinds_meant, the_one, with_system
from precedent.conversation.desk import Answer
from precedent.record.kinds import Audit, Control, Evidence, Finding, Remediation, Work


def answer_question(question: Question) -> Answer:
    state = question.state
    if on_pages.wants_an_audit(question):
        return on_pages.run_audit(question)
    if question.asks("said_before"):
        return on_memory.on_said(question)
    if unknown := [one for one in question.mentions if one.what == "unknown"]:
        nothing = on_memory.not_in_record(question, unknown)
        if not question.items:
            return nothing
        question = replace(question, notes=[*question.notes, nothing.text])
    if twofold := next((one for one in question.mentions if len(one.items) > 1), None):
        auditors = [one for one in twofold.items if one.kind == "people" and state.auditor(one.ref)]
        if len(auditors) != 1 or not question.asks("wants", "audits", "readiness", "evidence"):
            return which_one(state, f'"{twofold.text}" fits {len(twofold.items)} in the record.', twofold.items)
        question = about(question, [*question.items, *auditors]) if not question.topic else question
    if impossible := [text for text in question.dates if read_period(text, state.as_of) is None]:
        return Answer(text=f'"{impossible[0]}" is not a date.')
    settled = in_context(question)
    if isinstance(settled, Answer):
        return settled
    question = dated(with_system(settled))
    told = _about_words(question) if question.topic else None
    if isinstance(told, Question):
        question, told = told, None
    told = told or _about_items(question) or _about_the_record(question) or on_memory.on_recall(question)
    before, after = ([note for note in question.notes if note.startswith("(") is last] for last in (False, True))
    return structs.replace(told, text="\n\n".join(filter(None, (" ".join(before), told.text, *after))))


def _is_a_list(question: Question) -> bool:
    return question.asks("many") or (question.asks(*FILTERS, "counts") and question.asks("lists"))


def _about_words(question: Question) -> Question | Answer | None:
    """A subject that is described, not named. None leaves the words as a filter."""
    if question.asks("evidence", "wants") and not question.asks("one_finding") and (told := on_evidence(question)):
        return told
    if question.asks("of_its_parts") and question.asks("one_audit"):
        return replace(question, topic=())
    audits = described(question, Audit)
    if audits and (question.asks("audits", "readiness", "overview") or not described(question, Finding, Control)):
        if question.asks("readiness", "overview"):
            return on_audits.on_readiness(question)
        audit = on_audits.the_audit(question)
        return about(question, [audit]) if audit and not question.asks("many_audits") else on_audits.on_audits(question)
    found = described(question, *kinds_meant(question))
    if question.asks("recurs") and described(question, Finding):
        return recurring(question.state, " ".join([*question.topic, *question.system_ids]))
    if _is_a_list(question):
        if Control in question.nouns and found:
            return on_controls.on_controls(question)
        return on_work(question) if described(question, Finding, Remediation) else on_memory.on_recall(question)
    if not found and not question.asks("one_finding"):
        found = described(question, *WITH_IDS)
    return the_one(question, found) if found else on_memory.on_recall(question)


def _about_items(question: Question) -> Answer | None:
    if not question.items:
        return None
    state, item = question.state, question.items[0]
    if isinstance(item, Audit):
        if question.asks("evidence", "wants"):
            return on_evidence(question)
        if question.asks("readiness", "overview") or (question.asks("wants_story") and item.date >= state.as_of):
            return on_audits.on_readiness(question)
        if question.asks("changes") and "since" in question.shape:
            return on_history.on_changes(question)
        if Control in question.nouns:
            return on_controls.on_controls(question)
        is_of_work = question.asks("work", "overdue", "open", "outcome")
        return (
            on_work(
                replace(question, shape=f"{question.shape} raised" if question.asks("outcome") else question.shape),
                item,
            )
            if is_of_work
            else on_audits.on_audits(question)
        )
    if question.asks("evidence", "wants") and not (isinstance(item, Work) and item.id in state.page_findings):
        if not isinstance(item, Evidence) or question.asks("wants"):
            return on_evidence(question)
    if question.asks("history") and len(question.items) == 1 and isinstance(item, Work | Control):
        return on_history.on_history(question, item)
    if question.asks("recurs") and isinstance(item, Finding | Control) and item.id not in state.page_findings:
        return findings_like(state, item) if isinstance(item, Finding) else recurring(state, item.id)
    return on_item.on_items(question)


def _about_the_record(question: Question) -> Answer | None:
    asks, state = question.asks, question.state
    is_a_site = any(
        on_pages.is_a_site(question, name) for system in question.systems for name in (system.id, system.label)
    )
    is_a_list = asks(*FILTERS) or bool(severities(question))
    if question.versions or (
        asks("of_pages")
        and (state.sites or not asks("dismissed", "wants"))
        and not asks("readiness", "evidence", "wants")
    ):
        return on_pages.on_pages(question)
    if (
        (is_a_site or (question.context.version() and not question.systems and asks("regression")))
        and asks("of_a_site")
        and not asks("readiness", "coming", "recurs")
    ):
        return on_pages.on_pages(question)
    if asks("recurs") and not asks("slipped", "overdue"):
        return _recurring(question)
    if asks("evidence", "wants") and not (asks("acceptance") and not (question.auditors or asks("evidence", "audits"))):
        return on_evidence(question)
    if asks("acceptance") or (asks("expired", "expiring") and not asks("controls", "due")):
        return on_controls.on_acceptances(question)
    if asks("controls") and (Control in question.nouns or not asks("work", "unverified", "verdict")):
        return on_controls.on_controls(question)
    if (
        asks("readiness")
        and (asks("verdict") or not asks("overdue", "is_due", "counts"))
        and (question.auditors or not question.people)
    ):
        return on_audits.on_readiness(question)
    if asks("changes") or (asks("history") and not asks("audits", "work")):
        return (
            on_history.on_changes(question)
            if not question.people or question.auditors
            else on_item.on_person(question, question.people[0])
        )
    if asks("left") and not asks("work", "overdue", "owned_by_leaver") and not question.people and not asks("systems"):
        return (
            on_item.on_system(replace(question, shape="owner"), question.systems[0])
            if question.systems
            else on_controls.on_leavers(question)
        )
    if (
        asks("systems")
        and not asks("audits")
        and (asks("clean", "no_owner", "left") or not asks("work", "overdue", "open"))
    ):
        if not question.people:
            return on_controls.on_systems(question)
    if question.systems and asks("owner") and not asks("work", "overdue", "no_owner", "open"):
        return on_item.on_system(question, question.systems[0])
    if asks("audits") and not asks("work", "overdue", "open", "outcome", "is_due", "overview"):
        return on_audits.on_audits(question)
    if (
        question.people
        and not question.auditors
        and not (asks("work_noun", "overdue", "due", "closed") or severities(question) or question.systems)
    ):
        return on_item.on_person(question, question.people[0])
    if (
        asks("overview")
        and not (question.systems and not asks("priorities"))
        and not (is_a_list and not asks("priorities"))
    ):
        return on_audits.on_readiness(question)
    if is_a_list or asks("work", "outcome", "left"):
        if (
            question.systems
            or question.people
            or is_a_list
            or asks("lists", "many", "counts", "audits")
            or len(question.shape.split()) < 3
        ):
            return _work(question)
    if question.people:
        person = question.people[0]
        return on_audits.on_auditor(question, person) if question.auditors else on_item.on_person(question, person)
    if question.systems:
        return on_item.on_system(question, question.systems[0])
    return on_controls.on_people(question) if asks("people") else None


def _work(question: Question) -> Answer:
    if not question.asks("one_audit") or (question.asks("is_due") and question.asks("readiness")):
        return on_work(question)
    audit = on_audits.the_audit(question)
    if audit is None:
        return on_audits.on_audits(question)
    shape = f"{question.shape} raised" if question.asks("outcome") else question.shape
    return on_work(replace(question, dates=(), shape=shape), audit)


def _recurring(question: Question) -> Answer:
    counted = recurring(question.state, " and ".join([*question.system_ids, *question.auditors]))
    synthesis = question.desk.reflect(question.text)
    if not synthesis:
        return counted
    return structs.replace(
        counted, text=f"{counted.text}\n\n**Memory's synthesis** (by a model, and not checked):\n\n{synthesis}"
    )
