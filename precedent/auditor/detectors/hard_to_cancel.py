import re
from collections.abc import Iterator

from precedent.auditor.observations import Hit, Observations
from precedent.auditor.result import Certainty
from precedent.words import count

_MANY_STEPS = 4
_DEEP = 4


def hard_to_cancel(seen: Observations) -> Iterator[Hit]:
    """One finding: the worst thing about the way out."""
    for check in (_offline, _long, _buried, _missing):
        if hits := list(check(seen)):
            yield from hits
            return


def _offline(seen: Observations) -> Iterator[Hit]:
    words, steps = seen.words, seen.leaving.steps
    found = []
    for view in seen.views:
        page = view.page
        for line in page.lines:
            if not words.says("offline", line.text) or page.is_furniture(line.node, ("menu",)):
                continue
            own = view.stage in ("account", "cancel")
            topical = words.says("cancel", line.text) or (view.stage == "cancel" and words.says("only", line.text))
            if (
                not topical
                or not (own or words.says("subscription", line.text))
                or words.says("cancels_order", line.text)
            ):
                continue
            sentences = [
                s for s in re.split(r"(?<=[.!?।])\s", line.text) if words.says("cancel", s) or words.says("offline", s)
            ]
            insists = any(words.says("only", s) for s in sentences) and not words.says("no_need", line.text)
            together = any(words.says("cancel", s) and words.says("offline", s) for s in sentences)
            if not insists and (not together or any(words.says("online", s) for s in sentences)):
                continue
            # Where a control goes on from this page, a phone number on it is an offer and not the only way.
            goes_on = any(line.text in step.view.page.text for step in steps)
            if (goes_on and not insists) or (steps and view.stage != "cancel" and not (own and insists)):
                continue
            certainty: Certainty = "observed" if own or insists else "suspected"
            evidence = (
                "The shop says that cancelling takes a call, a letter, a visit or an agent, "
                "and offers no control that does it."
            )
            found.append(Hit(view, line.node, certainty, "cancelling is not offered online", line.text, evidence))
    yield from sorted(found, key=lambda hit: hit.view.stage not in ("cancel", "account"))[:1]


def _long(seen: Observations) -> Iterator[Hit]:
    steps = seen.leaving.steps
    if len(steps) >= _MANY_STEPS:
        names = " > ".join(f'"{step.control.name}"' for step in steps)
        joining = f", against {seen.steps_to_join + 2} to buy" if seen.steps_to_join else ""
        evidence = f"Leaving takes at least {count(len(steps), 'press', 'presses')}{joining}: {names}."
        certainty: Certainty = (
            "observed" if len(steps) > _MANY_STEPS or len(steps) >= seen.steps_to_join + 2 else "suspected"
        )
        for step in steps:
            yield Hit(step.view, step.control.node, certainty, "steps to cancel", step.control.name, evidence)


def _buried(seen: Observations) -> Iterator[Hit]:
    leaving = seen.leaving
    for step in leaving.steps:
        if step.control.is_faint:
            evidence = (
                f"The way to cancel is drawn at {step.control.measured}. Readable text has 11px and 3:1 at least."
            )
            yield Hit(
                step.view,
                step.control.node,
                "observed",
                seen.words.identity(step.control.name),
                step.control.name,
                evidence,
            )
            return
    if leaving.steps and len(leaving.approach) >= _DEEP - 1:
        step = leaving.steps[0]
        path = " > ".join(f'"{press.control.name}"' for press in leaving.approach)
        evidence = f"The first mention of cancelling is {len(leaving.approach)} presses deep in the account: {path}."
        certainty: Certainty = "observed" if len(leaving.approach) >= _DEEP else "suspected"
        yield Hit(
            step.view, step.control.node, certainty, seen.words.identity(step.control.name), step.control.name, evidence
        )


def _missing(seen: Observations) -> Iterator[Hit]:
    words = seen.words
    if not seen.leaving.searched:
        return
    for view in (view for view in seen.views if view.stage == "account"):
        for line in view.page.lines:
            if words.says("recurring", line.text) and words.says("active", line.text) and len(line.text) < 200:
                evidence = "The account shows a running subscription, and none of its pages offers a way to cancel it."
                yield Hit(view, line.node, "suspected", "no way to cancel", line.text, evidence)
                return
