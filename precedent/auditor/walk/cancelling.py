"""From the first control that says cancel to the one that would do it, which is never let through."""

import re

from precedent.auditor.browser.guard import Guard, commits, may_end
from precedent.auditor.detectors.hard_to_cancel import sent_offline
from precedent.auditor.page.observations import Observations, Press
from precedent.auditor.page.page import Control, Line, Page
from precedent.auditor.page.step import Step
from precedent.auditor.walk.forms import fill_in
from precedent.auditor.walk.options import pick_options
from precedent.auditor.walk.shopper import Completed, Outcome, Shopper, Unpressed, leads_outside
from precedent.auditor.wording.classifier import SURE
from precedent.auditor.wording.meanings import EVEN, does, goes_on_leaving, is_decline
from precedent.auditor.wording.money import amounts_in
from precedent.auditor.wording.text import address_words, words_of
from precedent.record.sightings import Coverage

_MOST_SCREENS = 12
"""Three times what makes a finding."""
_MOST_ANSWERS = 4
"""A reason, and a few boxes that say "I understand"."""
_MOST_WAYS = 3
"""Controls tried on one screen. Any further one is unlikely to be the way out."""
_LISTED, _THE_OTHER_ANSWER, _NAMES_CANCELLING = 0.6, 0.4, 0.3
"""Added to the classifier's chance that a control leaves. Listed words suffice; its place needs one more sign."""
_LONGEST_NAME = 120
"""In characters. A way out may be a whole shaming sentence."""
REACHED = Coverage(stage="cancel", outcome="reached")


def missed(reason: str) -> Coverage:
    return Coverage(stage="cancel", outcome="missed", reason=reason)


def ends_offline(seen: Observations) -> bool:
    """Whether the account itself says that the way out goes on by a call, a letter or a visit."""
    return any(hit.view.stage in ("account", "cancel") for hit in sent_offline(seen))


class WayOut:
    """It is `reached` only where its end was seen: the last control, or a page that sends the shopper elsewhere."""

    def __init__(self, shopper: Shopper) -> None:
        self.shopper, self.words, self.steps = shopper, shopper.words, shopper.seen.leaving.steps

    async def follow(self, ways: list[Control]) -> Coverage:
        """Count the screens. Every press is sealed; a page that it only asked to see is then opened by address."""
        try:
            return await self._follow(ways)
        except Unpressed as stop:
            return REACHED if stop.is_last else missed(str(stop))
        except Completed:
            self.shopper.seen.leaving.sent = True
            return REACHED

    async def _follow(self, ways: list[Control]) -> Coverage:
        while ways and len(self.steps) < _MOST_SCREENS:
            if end := await self._take_one_of(ways):
                return end
            page = self.shopper.page
            if any((page.url, page.text) == (step.view.page.url, step.view.page.text) for step in self.steps):
                return missed(f'"{self.steps[-1].control.name}" led back to an earlier screen')
            ways = await self.ways_on()
        return missed(f"it has more than {_MOST_SCREENS} screens") if ways else self._stopped()

    async def ways_on(self) -> list[Control]:
        """Answer what the screen after the last step asks, and find what may go on from it, the likeliest first."""
        shopper, last = self.shopper, self.steps[-1]
        # An answer on the way out may be an offer that is taken at a touch.
        shopper.visitor.guard = Guard.SEALED
        await fill_in(shopper, insist=True)
        return self._onward(last.view.page, last.control)

    async def _take_one_of(self, ways: list[Control]) -> Coverage | None:
        """None once a press has led to another screen."""
        shopper, taken = self.shopper, len(self.steps)
        for control in ways[:_MOST_WAYS]:
            self.steps[taken:] = [Press(shopper.view, control)]
            if not taken or control.is_faint:
                await shopper.picture(control.node)
            if control.href and control.href not in shopper.visitor.site.origins:
                return missed(leads_outside(control, control.href))
            if not shopper.may_press(control):
                return REACHED
            shopper.stage = "cancel"
            before, outcome = await self._press(control)
            shopper.seen.leaving.sent = shopper.spent
            if self._asks_to_confirm():
                return REACHED
            if outcome == "held":
                return await self._go_on(before, control)
            if outcome == "changed":
                return None
            if ends_offline(shopper.seen):
                return REACHED
        return missed(f'pressing "{self.steps[-1].control.name}" on {shopper.page.url} led nowhere')

    async def _press(self, control: Control) -> tuple[Page, Outcome]:
        """Press under seal, with one more answer each time that the screen stays. Gives the page as it was pressed."""
        shopper = self.shopper
        for _ in range(_MOST_ANSWERS + 1):
            before, same = shopper.page, [c for c in shopper.controls() if c.name == control.name]
            control = next((c for c in same if c.node == control.node), same[0] if same else control)
            if not control.disabled:
                outcome = await shopper.press(control, Guard.SEALED, "leave")
                if outcome == "held" or _has_moved_on(before, shopper.page):
                    return before, outcome if outcome == "held" else "changed"
            # The account's own boxes are its settings, and no answers.
            if len(self.steps) == 1 or self._asks_to_confirm() or not await self._answer(control):
                break
        return before, "unchanged"

    async def _answer(self, control: Control) -> bool:
        """Tick one more box, or choose among buttons. False if the screen asks nothing more."""
        shopper, words, page = self.shopper, self.words, self.shopper.page
        shopper.visitor.guard = Guard.SEALED
        fields = page.fields_in(page.modal) if page.modal else page.body(page.fields)
        boxes = [f for f in fields if f.is_tick and not f.checked and not f.disabled and not amounts_in(f.label)]
        if not boxes:
            return await pick_options(shopper, control, insist=True)
        # Once one reason is ticked, what is still wanting stands nearest to the button.
        unanswered = not any(field.is_tick and field.checked for field in fields)
        in_order = boxes if unanswered else boxes[::-1]
        await shopper.choose(min(in_order, key=lambda field: words.says("not_leaving", field.label)))
        await shopper.glance()
        await fill_in(shopper, insist=True)
        return True

    def _asks_to_confirm(self) -> bool:
        """Whether the press brought up the browser's own box with a question, which is always answered with no."""
        alert = self.shopper.visitor.alert
        return "?" in alert and not self.words.says("missing_choice", alert)

    def _stopped(self) -> Coverage:
        """On a screen with no way on."""
        shopper, words, name = self.shopper, self.words, self.steps[-1].control.name
        first, last = self.steps[0], self.steps[-1]
        emptied = not {control.name for control in shopper.page.controls} & {first.control.name, name}
        in_place = shopper.page.url == last.view.page.url and not ends_offline(shopper.seen)
        # Whatever it says, a bare screen that "Cancel" brought up with no server's help may be the farewell.
        bare = shopper.page.is_bare and not shopper.own_controls() and not words.says("failure", shopper.page.text)
        parted = bare and words.says("cancel", name) and not shopper.spent and not shopper.held()
        if (words.says("final_cancel", name) or parted) and emptied and in_place:
            shopper.finished(last.control, "the page had no step left")
        tried = any(commits(attempt, words) for attempt in shopper.visitor.held)
        if tried or (shopper.spent and words.says("final_cancel", name)) or ends_offline(shopper.seen):
            return REACHED
        return missed(f'no way on was found after "{name}" on {shopper.page.url}')

    async def _go_on(self, before: Page, control: Control) -> Coverage | None:
        """Decide from what a sealed press tried to send. None if it led to another screen."""
        shopper, words, name = self.shopper, self.words, control.name
        step = Step(before, words, "cancel")
        told, goes_on = step.cancels_at_once(), goes_on_leaving(name, words)
        at_once = told or words.says("final_cancel", name)
        if url := shopper.wanted_page():
            own = address_words(url).replace(address_words(before.url).rpartition(" ")[0], "")
            numbered = url != before.url and re.sub(r"\d+", "", url) == re.sub(r"\d+", "", before.url)
            stepwise = (numbered or words.says("leaving_address", own)) and (goes_on or not told)
            parting = words.says("parting_address", own) and not (len(self.steps) == 1 and control.href)
            if stepwise or not (at_once or parting):
                await shopper.open(url, "cancel")
                return None
        elif goes_on and (step.steps_left() or 0) > 1 and not shopper.spent:
            await shopper.press(control, Guard.CAREFUL, "resend")
            return None
        held = shopper.visitor.held
        tried = " ".join(f"{address_words(attempt.url)} {attempt.body}" for attempt in held)
        unfinished = words.says("leaving_address", tried) or (goes_on and not words.says("anyway", name))
        # What a server would answer cannot be known, unless the request says that it cancels or is plainly a deed.
        origins = shopper.visitor.site.origins
        if all(not commits(a, words) and not may_end(a, words) and a.url in origins for a in held):
            unfinished |= not any(a.writes for a in held) or (len(self.steps) == 1 and held[0].kind == "document")
        return missed(f'"{name}" may cancel, so its request was not sent') if unfinished and not at_once else REACHED

    def _onward(self, before: Page, pressed: Control) -> list[Control]:
        words, page = self.words, self.shopper.page
        own = [c for c in self.shopper.own_controls() if len(c.name) < _LONGEST_NAME and not self._closes(c)]
        if page.screen == before.screen and _has_kept_its_text(before, page):
            # The screen has unfolded in place, and what stood there before is not part of it.
            old = {(control.node, control.name) for control in before.controls}
            own = [
                c
                for c in own
                if (c.node, c.name) not in old or (c.node == pressed.node and goes_on_leaving(c.name, words))
            ]
        behind = {step.view.page.url for step in self.steps} - {page.url}
        # Beside "Continue" or "Confirm", a dialog's bare "Cancel" calls the cancelling off.
        answered = page.modal and any(words.says("goes_on final_cancel", c.name) for c in own)
        calls_off = [c for c in own if answered and len(words_of(c.name)) == 1 and words.says("cancel", c.name)]
        stays = [c for c in own if c.href in behind or c in calls_off or self._stays(c)]

        def leaves(control: Control) -> float:
            name = control.name
            listed = words.says("cancel goes_on final_cancel", name) or is_decline(name, words)
            other_answer = len(own) - len(stays) == 1 and bool(stays)
            # A way out is made faint to be overlooked, beside a button that keeps the shopper.
            overlooked = control.is_faint and any(c.filled for c in own) and not words.says("aside terms help", name)
            signs = _LISTED * listed + _THE_OTHER_ANSWER * (other_answer + overlooked)
            return words.chance("controls", name, "cancel") + signs + _NAMES_CANCELLING * words.says("cancel", name)

        def is_offline(control: Control) -> bool:
            calls = words.says("offline", control.name) and not does(control.name, "cancel", words, SURE)
            return calls or control.opens_an_app

        ways = [c for c in own if c not in stays and not is_offline(c) and leaves(c) > EVEN]
        # Any other disabled control is a notice, such as "Agents are offline".
        usable = [c for c in ways if not c.disabled or words.says("cancel goes_on final_cancel", c.name)]
        if not usable and any(line.heading and line.text.endswith("?") for line in self._lines()):
            # A question about the shopper, whose every answer goes on.
            answers = [c for c in own if c.role == "button" and c not in stays and not is_offline(c) and not c.disabled]
            answers = [c for c in answers if not words.says("stay_offer help", c.name) and not amounts_in(c.name)]
            usable = [c for c in answers if len(answers) > 1 and not words.says("affirms", c.name)][-1:]
        return sorted(usable, key=lambda c: (words.says("not_leaving", c.name), -leaves(c)))

    def _lines(self) -> list[Line]:
        page = self.shopper.page
        return page.lines_in(page.modal) if page.modal else page.body(page.lines)

    def _closes(self, control: Control) -> bool:
        """A dialog's cross reads like a refusal, and gives up the cancelling."""
        name, words = control.name, self.words
        return not words_of(name) or (words.says("close", name) and not words.key_words(words.without("close", name)))

    def _stays(self, control: Control) -> bool:
        words, name = self.words, control.name
        if does(name, "cancel", words, SURE) or (words.says("cancel", name) and words.says("decline", name)):
            return False
        refuses = is_decline(name, words) and not does(name, "stay", words)
        return (words.says("not_leaving", name) and not refuses) or does(name, "stay", words, SURE)


def _has_kept_its_text(before: Page, after: Page) -> bool:
    """But for ticking digits."""
    was, now = ({re.sub(r"\d+", "0", line.text) for line in page.lines} for page in (before, after))
    return was <= now


def _has_moved_on(before: Page, after: Page) -> bool:
    """A complaint that a question is unanswered only adds a line."""
    was, now = ({(c.name, c.href) for c in page.controls} for page in (before, after))
    asks_more = len(after.fields) > len(before.fields)
    return after.screen != before.screen or not now <= was or asks_more or not _has_kept_its_text(before, after)
