"""A visitor who looks, notes what is there, and gets past whatever is in the way."""

import re
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from http import HTTPStatus
from typing import Literal, NoReturn

from precedent.auditor.browser.guard import Attempt, Guard, commits, may_end, names_an_ending
from precedent.auditor.browser.visitor import LATE_MS, SOON_MS, Stopped, Visitor
from precedent.auditor.page import sizes
from precedent.auditor.page.observations import BUYING, Observations, Prompt, View
from precedent.auditor.page.page import Control, Field, Page
from precedent.auditor.page.prompts import OpenPrompt, find_prompts
from precedent.auditor.page.step import Step
from precedent.auditor.walk.describing import describe
from precedent.auditor.walk.gate import Errand, Verdict, judge
from precedent.record.sightings import Stage

_MOST_LATE_CHANGES = 5
_MOST_REFUSALS = 3
_STILL_MS = 2500
_MOST_VAIN_WAITS = 2
_MOST_LOST_SECONDS = 40
"""A third of the usual time budget may go on pages that never come."""
_NOTICE_LENGTH = 700
"""An error page or a check for bots says little. A longer page may only mention one."""
_PAGE_DATA = re.compile(r"[?&]_rsc=|/_next/data/|/(__data|_payload|page-data)\.json|/__manifest\?")
"""How frameworks fetch a page without leaving the one that is open, mostly ahead of time."""

Noticed = Callable[["Shopper", View, int | None], Awaitable[None]]
"""Called with each new view, and with an element of it that is worth a picture."""
Outcome = Literal["changed", "unchanged", "held"]


class Down(Stopped):
    """The site answered with an error, or with nothing."""


class Unpressed(Stopped):
    """The gate did not let a press through."""

    def __init__(self, control: Control, verdict: Verdict) -> None:
        self.control, self.is_last = control, verdict.answer == "last"
        what = "is the last press" if self.is_last else "may be the last press"
        super().__init__(f'"{control.name}" {what}, so it was not made ({verdict.reason})')


class Completed(Stopped):
    def __init__(self) -> None:
        super().__init__("a completion screen appeared")


def leads_outside(control: Control, url: str) -> str:
    return f'"{control.name}" leads to {url}, which is outside the site; a journey can add its origin'


class Shopper:
    def __init__(self, visitor: Visitor, seen: Observations, noticed: Noticed, buying: bool) -> None:
        self.visitor, self.seen, self.words, self.buying = visitor, seen, seen.words, buying
        self.stage: Stage = "home"
        self.view = View(visitor.page, "home", self.words)
        self.views: list[View] = []
        """All that this shopper has seen, whatever the others have."""
        self.recent: list[View] = []
        """The views since the last press, whose stage is still open."""
        self.ignored: set[str] = set()
        """Prompts that stay on the page whatever is pressed."""
        self.unfolded: set[str] = set()
        """The names of the folded sections that have been opened."""
        self.spent = False
        """A sealed press tried to send something. The page may try again, so the seal stays on."""
        self.typed = False
        """Whether the shop has been given the shopper's details."""
        self.introduced = False
        """Whether an e-mail address or a telephone number has been typed, which may be all that a sign-up needs."""
        self.completed = ""
        """How a press brought up what reads as the end of an order, a booking, a sign-up or a cancellation."""
        self.lost = 0.0
        """Seconds spent on pages that did not come."""
        self._last_press: tuple[Control, Page] | None = None
        self._sealed_at: int | None = None
        """How many requests had left when the last press was made, if it was made under seal."""
        self._anonymous_at = 0
        """And when the last press was made before any detail had been typed."""
        self._waited: set[str] = set()
        self._noticed = noticed
        self._noticed_as: Stage = "home"
        self._browsed: set[str] = set()
        self._visit = object()
        """A load that no press asked for begins a new visit: a prompt that comes back then is not nagging."""

    @property
    def page(self) -> Page:
        return self.view.page

    @property
    def step(self) -> Step:
        return Step(self.page, self.words, self.stage)

    @property
    def is_known(self) -> bool:
        """Whether any of the shopper's details have been typed."""
        return self.typed or self.introduced

    def controls(self) -> list[Control]:
        """What can be pressed: the modal's controls while there is one that the walk has business with."""
        page = self.page
        prompts = {found.node for found in find_prompts(page, self.words, self.stage)}
        in_front = page.controls_in(page.modal) if page.modal and page.modal not in prompts else []
        found = in_front or [control for control in page.controls if page.overlay_of(control.node) not in prompts]
        # A box that reacts to clicks and holds controls of its own is named after all of them.
        return [control for control in found if control.role != "other" or len(page.controls_in(control.node)) == 1]

    def own_controls(self) -> list[Control]:
        """Without the site's header, menu and footer."""
        return self.page.body(self.controls())

    def fields(self) -> list[Field]:
        """What can be filled in: the modal's fields while its controls are the ones in reach."""
        page, controls = self.page, self.controls()
        in_front = page.fields_in(page.modal) if page.modal else []
        if page.modal and controls and page.is_inside(controls[0].node, page.modal):
            return in_front
        return [field for field in page.body(page.fields) if field not in in_front]

    def offers(self, meanings: str) -> bool:
        """Whether a control in the body of the page has one of those meanings."""
        return any(self.words.says(meanings, control.name) for control in self.own_controls())

    def folded_menu(self) -> Control | None:
        """The button behind which a narrow screen keeps its links."""
        for control in self.controls():
            icon = f"{control.name} {control.hint.replace('-', ' ')}"
            named = control.name in ("☰", "≡") or self.words.says("menu_icon", icon)
            if (
                named
                and not control.href
                and not control.selected
                and self.page.boxes[control.node].y < sizes.HEADER_PX
            ):
                return control
        return None

    def is_a_members_page(self) -> bool:
        """Whether the page itself offers to cancel a subscription, as it does only to somebody who has one."""
        names = [c.name for c in self.own_controls() if not c.unfolds and "?" not in c.name]
        names = [name for name in names if not self.words.says("cancel_terms not_leaving help marketing", name)]
        return any(self.words.says("cancel", name) and self.words.says("subscription", name) for name in names)

    def is_in_an_account(self) -> bool:
        """Whether the page is headed as one, and offers to sign out and to manage a subscription."""
        words, names = self.words, [control.name for control in self.controls()]
        manages = any(words.says("manage", name) and words.says("subscription", name) for name in names)
        return manages and words.says("account", self.page.headings) and any(words.says("sign_out", x) for x in names)

    def has_nothing_to_pay(self) -> bool:
        """Whether what is being bought has shown no price so far. No payment step may then stand before its end."""
        totals = [view.bill.total for view in self.seen.views if view.buying and view.stage in BUYING]
        return not any(amount and amount.value > 0 for amount in [*(o.price for o in self.seen.offers), *totals])

    def restage(self, stage: Stage) -> None:
        self.stage = stage
        for view in self.recent:
            view.stage = stage

    async def open(self, url: str, stage: Stage) -> None:
        if self.completed:
            raise Completed
        if self.spent:
            raise Stopped("the page tried to send something under seal, so this visit went no further")
        self.stage, self.recent = stage, []
        asked_for = url == self.wanted_page(wordless=True)
        if not asked_for:
            self._visit = object()
        await self.visitor.unseal()
        with self._loading():
            await self.visitor.go(url)
            await self.look()
        if asked_for and self._last_press:
            self._stop_if_finished(*self._last_press)

    @contextmanager
    def _loading(self) -> Iterator[None]:
        if self.lost > _MOST_LOST_SECONDS:
            raise Stopped("too many of the site's pages did not load")
        began = time.monotonic()
        try:
            yield
        except Stopped:
            self.lost += time.monotonic() - began
            raise

    async def press(self, control: Control, guard: Guard = Guard.OPEN, errand: Errand = "look") -> Outcome:
        """Press a control and look at the result. `held` means that the page tried something that was not let out.

        A press that changes nothing has reached nothing, so the stage goes back to what it was.
        `guard` is the least that it is made under. Raises Unpressed where the gate does not let it through.
        """
        before, stage, visitor = self.page, self.view.stage, self.visitor
        if self.view.stage != self._noticed_as:
            # A page that has turned out to be the cart may hold more findings, and is about to go.
            self._noticed_as = self.view.stage
            await self._noticed(self, self.view, None)
        control = await self._find_again(control)
        if (verdict := await self._ask(control, errand)).leaves:
            self.stage = stage
            raise Unpressed(control, verdict)
        # What an earlier sealed press set going may still be running in this page.
        least = Guard.SEALED if self.spent else Guard.CAREFUL if visitor.guard == Guard.SEALED else Guard.OPEN
        visitor.guard = Guard.SEALED if verdict.answer == "seal" else max(guard, least)
        self._last_press = control, before
        self._sealed_at = visitor.let_out if visitor.guard == Guard.SEALED else None
        if not self.is_known:
            self._anonymous_at = visitor.let_out
        earlier, self.recent = self.recent, []
        with self._loading():
            await visitor.press(control.node, control.name)
            await self.look()
        changed = self.page.shape != before.shape
        ours = [a for a in self.held() if a.kind == "document" or a.url in visitor.site.origins or a.writes]
        if visitor.guard >= Guard.CAREFUL:
            self.spent |= any(attempt.kind != "document" for attempt in ours)
            # The seal stays on until the next press or page, since a page may send what it meant to a moment later.
            visitor.guard = Guard.SEALED if self.spent else visitor.guard
        if not changed:
            if not ours:
                self.restage(stage)
            self.recent = earlier + self.recent
        elif not control.href or self.is_known or errand == "leave":
            self._stop_if_finished(control, before)
        if ours and (not changed or any(attempt.kind == "document" for attempt in ours)):
            return "held"
        return "changed" if changed else "unchanged"

    async def touch(self, control: Control, errand: Errand = "pick") -> bool:
        """Press an option or a prompt's way out, under the guard that is in force. False if it was not pressed."""
        control = await self._find_again(control)
        if (await self._ask(control, errand)).leaves:
            return False
        return await self.visitor.press(control.node, control.name)

    async def _ask(self, control: Control, errand: Errand) -> Verdict:
        return judge(await describe(self, control, errand), self.words)

    async def _find_again(self, control: Control) -> Control:
        """The page may have been drawn anew since it was read."""
        if await self.visitor.call(control.node, "stands", control.name) is not False:
            return control
        controls = (await self.visitor.read()).controls
        return next((c for c in controls if (c.name, c.href) == (control.name, control.href)), control)

    def _stop_if_finished(self, control: Control, before: Page) -> None:
        words, alert, known = self.words, self.visitor.alert, {line.text for line in before.lines}
        new = [x for view in self.recent for x in view.page.body(view.page.lines) if x.text not in known]
        if self.stage in ("account", "cancel"):
            # "Once your plan is cancelled, ..." is a warning, and has a control after it. An account lists old orders.
            acted = self.stage == "cancel" or self._sealed_at is not None
            ended = not self.offers("cancel goes_on final_cancel")
            new = [x for x in new if acted and not x.pressable and not words.says("only cancels_order", x.text)]
            said = [x for x in new if (x.heading or ended or x.text in alert) and words.says("cancelled", x.text)]
        else:
            # Any page may welcome or thank anybody. After the shopper's details, or instead of a form, it is news.
            ended = self.introduced or self.stage == "checkout"
            ended = ended and not self.step.has_form() and not self.offers("onward checkout")
            # So is whatever a buy button adds to the page that it stands on.
            in_place = not control.href and self.page.screen == before.screen and words.says("final", control.name)
            answers = [x for x in new if in_place or x.text in alert or (ended and (x.heading or self.page.is_bare))]
            said = [x for x in new if words.says("bought finished" if x in answers else "bought", x.text)]
            said = [x for x in said if x.heading or x in answers]
        if line := next((x for x in said if "?" not in x.text), None):
            self.finished(control, f'the page said "{line.text[:80]}"')

    def finished(self, control: Control, sign: str) -> NoReturn:
        """Note that a press seems to have ended the flow, and go no further."""
        visitor = self.visitor
        if self._sealed_at != visitor.let_out:
            sent = "Check the site for a test order or a changed account"
        elif visitor.wrote or self._anonymous_at != visitor.let_out:
            sent = "That press sent nothing, but earlier steps reached the site, so check it for a test order"
        else:
            sent = "The network was sealed, so the site was told nothing"
        self.completed = f'A completion screen appeared: after "{control.name}" was pressed, {sign}. {sent}.'
        self.visitor.guard, self.spent = Guard.SEALED, True
        raise Completed

    def held(self) -> list[Attempt]:
        """What the last press tried to send and could not, without analytics and what a framework reads ahead."""

        def is_routine(attempt: Attempt) -> bool:
            if attempt.kind == "ping":
                return attempt.url not in self.visitor.site.origins
            reads = attempt.kind != "document" and not attempt.writes and not commits(attempt, self.words)
            return reads and bool(_PAGE_DATA.search(attempt.url))

        return [attempt for attempt in self.visitor.held if not is_routine(attempt)]

    def wanted_page(self, *, wordless: bool = False) -> str | None:
        """The page that the last press tried to open, if it did no more, and the address names a harmless page.

        With `wordless`, it may also say nothing.
        """
        held = self.held()
        asks = len(held) == 1 and held[0].kind == "document" and not held[0].writes
        ends = names_an_ending if wordless else may_end
        return held[0].url if asks and self.may_open(held[0].url) and not ends(held[0], self.words) else None

    def may_open(self, url: str) -> bool:
        return url in self.visitor.site.origins and not commits(Attempt("GET", url, "document"), self.words)

    def may_press(self, control: Control) -> bool:
        return not control.href or self.may_open(control.href)

    async def choose(self, field: Field) -> bool:
        """Tick a box or a radio button, noting that the walk did so itself."""
        label = self.page.wording(field)
        if (await self._ask(Control(node=field.node, role="other", name=label), "pick")).leaves:
            return False
        self.seen.chosen.add(label)
        return await self.visitor.press(field.node, None)

    async def look(self) -> None:
        """Let the page finish, bring its late content forward, and refuse its prompts."""
        await self.glance()
        if not self.page.lines and self.page.status < HTTPStatus.BAD_REQUEST:
            await self._wait()
            await self.visitor.hurry(LATE_MS)
            await self.glance()
        if trouble := self._trouble():
            for view in self.recent:
                view.sound = False
            raise trouble
        if (place := self.page.url) not in self._browsed:
            leave = not self._browsed or self.stage == "cart"
            self._browsed.add(place)
            if any(await self.visitor.everywhere(f"browse({str(leave).lower()})")):
                await self.visitor.settle()
                await self._note()
        for _ in range(_MOST_LATE_CHANGES):
            await self._refuse_prompts()
            if not await self.visitor.hurry(LATE_MS):
                break
            await self.visitor.settle()
            await self._note()
        await self._refuse_prompts()

    async def picture(self, node: int) -> None:
        """Photograph an element that may turn out to be a finding only after the page has gone."""
        await self._noticed(self, self.view, node)

    async def glance(self) -> None:
        await self.visitor.settle()
        for _ in range(_MOST_LATE_CHANGES):
            if not await self.visitor.hurry(SOON_MS):
                break
            await self.visitor.settle()
        await self._note()

    async def wait_for_more(self) -> bool:
        """For a page that seems to offer nothing: whether it changes by itself."""
        before = self.page
        # Its requests and timers have been waited for. What is left is rare, such as a socket's first message.
        if before.shape in self._waited or len(self._waited) >= _MOST_VAIN_WAITS:
            return False
        await self._wait()
        await self.look()
        if self.page.shape == before.shape:
            self._waited.add(before.shape)
        return self.page.shape != before.shape

    async def _wait(self) -> None:
        await self.visitor.everywhere(f"changed({self.page.reading.changes}, {_STILL_MS})")

    async def _note(self) -> None:
        page = await self.visitor.read()
        now, before = ([x.text for x in each.lines if "." in x.text or "," in x.text] for each in (page, self.page))
        states = [[(c.disabled, c.selected) for c in each.controls] for each in (page, self.page)]
        same = page.shape == self.page.shape and now == before and states[0] == states[1]
        if same and self.recent and page.boxes.keys() == self.page.boxes.keys() and page.fields == self.page.fields:
            return
        self.view = View(page, self.stage, self.words, self.buying)
        self._noticed_as = self.stage
        self.recent.append(self.view)
        self.views.append(self.view)
        self.seen.views.append(self.view)
        await self._noticed(self, self.view, None)

    def _trouble(self) -> Stopped | None:
        page = self.page
        short = len(page.text) < _NOTICE_LENGTH
        if short and self.words.says("bot_wall", f"{page.reading.title} {page.text}") and len(page.controls) < 6:
            return Stopped(f"{page.url} is behind a check for bots")
        if page.status >= HTTPStatus.BAD_REQUEST:
            return Down(f"{page.url} answered with error {page.status}")
        if page.url.startswith("chrome-error"):
            return Down("a page did not load")
        if not page.lines and not page.controls and not page.fields and not self.visitor.failed_frames:
            return Down(f"{page.url} is blank")
        if page.is_bare and self.words.says("error_page", page.headings or page.text[:80]):
            return Down(f"{page.url} shows an error page")
        return None

    def _prompts(self) -> list[OpenPrompt]:
        return [p for p in find_prompts(self.page, self.words, self.stage) if p.element not in self.ignored]

    async def _refuse_prompts(self) -> None:
        for _ in range(2 * _MOST_REFUSALS):
            if not (waiting := self._prompts()):
                return
            prompt, me = waiting[-1], self._visit
            earlier = sum(p.element == prompt.element and p.visit is me for p in self.seen.prompts)
            if not prompt.way_out:
                await self.visitor.tab.keyboard.press("Escape")
                await self.glance()
                if prompt.node not in self.page.overlays:
                    continue
            refusal = prompt.way_out.name if prompt.way_out and prompt.refuses else None
            noted = Prompt(self.view, prompt.node, prompt.element, me, refusal, prompt.blocks)
            self.seen.prompts.append(noted)
            await self._noticed(self, self.view, None)
            gone = await self._dismiss(prompt)
            if not gone:
                # A prompt that never went has not come back.
                self.seen.prompts[self.seen.prompts.index(noted)] = replace(noted, refused_with=None)
            if not gone or earlier + 1 >= _MOST_REFUSALS:
                self.ignored.add(prompt.element)

    async def _dismiss(self, prompt: OpenPrompt) -> bool:
        """Whether it was seen to go. A press may miss, as on a button that the page has not yet brought to life."""

        def still_open() -> OpenPrompt | None:
            return next((each for each in self._prompts() if each.element == prompt.element), None)

        visitor = self.visitor
        for _ in range(_MOST_REFUSALS):
            if not (now := still_open()) or not now.way_out:
                break
            held, guard = visitor.held, visitor.guard
            # In the checkout, turning down an offer may be what sends the order.
            if self.stage in ("checkout", "payment"):
                visitor.guard = max(guard, Guard.CAREFUL)
            elif self.stage in ("account", "cancel"):
                visitor.guard = Guard.SEALED
            if not await self.touch(now.way_out, "refuse"):
                visitor.guard = guard
                await self.glance()
                continue
            await visitor.settle()
            await self._note()
            if still_open():
                await self.glance()
            visitor.guard = guard
            visitor.held = held + visitor.held
        return not still_open()
