"""From the start page to the first control that says cancel."""

from contextlib import suppress
from typing import Literal

from precedent.auditor.browser.guard import Guard
from precedent.auditor.browser.visitor import Stopped
from precedent.auditor.page import sizes
from precedent.auditor.page.observations import Press
from precedent.auditor.page.page import Control
from precedent.auditor.walk.cancelling import REACHED, WayOut, ends_offline, missed
from precedent.auditor.walk.menus import Menus, key_of
from precedent.auditor.walk.shopper import Completed, Shopper, Unpressed, leads_outside
from precedent.auditor.wording.classifier import LIKELY, SURE
from precedent.auditor.wording.meanings import does
from precedent.auditor.wording.money import amounts_in
from precedent.auditor.wording.text import address_words, words_of
from precedent.record.sightings import Coverage

_MOST_PRESSES = 20
"""Enough for each entry of an account's menu, with the menu opened anew for each."""
_MOST_PAGES = 3
"""Of the menu's entries, and of the help pages, where nothing is called an account."""
_MOST_GUESSES = 30
"""Each costs a run of the classifier, and an account is never far down the page."""
_MAY_BE_THE_ACCOUNT, _MAY_MANAGE = 0.3, 0.4
"""A wrong guess costs one harmless press, and a missing one the whole stage."""
_TEST_ACCOUNT = "sign_in or storage_state in a journey file (--journey)"
_MEMBERS_ONLY = f"so patterns that only a member sees were not checked; give a test account as {_TEST_ACCOUNT}"


def no_account(reason: str, outcome: Literal["missed", "absent"] = "missed") -> list[Coverage]:
    """With the account goes the way to cancel."""
    return [Coverage(stage=stage, outcome=outcome, reason=reason) for stage in ("account", "cancel")]


class Account:
    def __init__(self, shopper: Shopper) -> None:
        self.shopper, self.words, self.leaving = shopper, shopper.words, shopper.seen.leaving
        self._tried: set[str] = set()
        self._menus = Menus(shopper, lambda control: self._promise(control) is not None)
        self._outside = set(map(key_of, shopper.page.controls))
        """The controls that are there for anybody."""
        self._at_the_door: set[str] = set()
        """Those of the account's own menu, which are no deeper than its first page."""
        self._dead_entrance = self._unseen = ""

    async def enter(self) -> bool:
        """Open the account from the page in view, by way of a folded menu if need be."""
        shopper = self.shopper
        if shopper.is_in_an_account() or (shopper.is_a_members_page() and self._cancel_control()):
            shopper.restage("account")
            return True
        if not self._entrance() and (menu := shopper.folded_menu()):
            await self._menus.press(menu, Guard.OPEN)
        for _ in range(_MOST_PAGES):
            if not (control := self._entrance()):
                break
            self._tried.add(key_of(control))
            stage, before = shopper.stage, shopper.page
            self._at_the_door |= set(map(key_of, before.controls))
            shopper.stage = "account"
            await self._menus.press(control, Guard.OPEN)
            page = shopper.page
            if (page.url.rstrip("#"), page.headings) != (before.url.rstrip("#"), before.headings):
                break
            if not {line.text for line in page.lines if words_of(line.text)} - {line.text for line in before.lines}:
                shopper.restage(stage)
                self._dead_entrance = f'pressing "{control.name}" on {before.url} led nowhere'
        return shopper.stage == "account"

    async def look_around(self) -> list[Coverage]:
        """With no account in sight, it may go by a name of the shop's own, or the help pages may say how to leave."""
        shopper, words, page = self.shopper, self.words, self.shopper.page
        for link in shopper.controls():
            away = link.href.startswith("http") and link.href not in shopper.visitor.site.origins
            if away and len(link.name) < sizes.CHIP and words.says("account sign_in", link.name):
                return no_account(leads_outside(link, link.href))
        named = [
            c
            for c in shopper.controls()
            if self._is_untried(c) and len(c.name) < sizes.MENU_ENTRY and c.href != page.url
        ]
        helps = [c for c in named if c.href and words.says("help subscription", c.name)]
        folded = [c for c in page.body(named) if not c.href and words.says("help", c.name)]
        menu = [c for c in named if page.is_in_header(c.node) and c not in helps and not page.side_field(c)]
        menu = [c for c in menu if not words.says("browse cart final", c.name)]
        # An account is mostly at the far end of the menu.
        menu.sort(key=lambda c: -page.boxes[c.node].x)
        with suppress(Stopped):
            await self._read_answer()
        for control in menu[:_MOST_PAGES] + helps[:_MOST_PAGES] + folded[:1]:
            with suppress(Stopped):
                await shopper.open(control.href or page.url, "home")
                same = [c for c in shopper.controls() if (c.name, c.hint) == (control.name, control.hint)]
                if same and not control.href:
                    await self._menus.press(same[0], Guard.CAREFUL)
                    if (self._entrance() or shopper.is_a_members_page()) and await self.enter():
                        return await self.explore()
                await self._read_answer()
                cancels = self._cancel_control() and control not in folded
                headed = shopper.page.headings != page.headings and words.says("account", shopper.page.headings)
                if cancels or headed or self._shows_a_running_plan(page.text):
                    shopper.restage("account")
                    return await self.explore()
        if words.unknown_language(shopper.page.reading.language, shopper.page.text) or not shopper.page.controls:
            return no_account("no way into an account was recognised")
        if self._dead_entrance:
            return no_account(f"{self._dead_entrance}, {_MEMBERS_ONLY}")
        if self._sells_subscriptions():
            return no_account(f"the shop has subscriptions and no account was found, {_MEMBERS_ONLY}")
        return no_account("the shop shows no account", "absent")

    async def _read_answer(self) -> None:
        """Unfold a question about cancelling, as a page of help has."""
        asked = [c for c in self.shopper.own_controls() if c.name.rstrip(" +▾▼").endswith("?") and not c.href]
        for question in [c for c in asked if not c.selected and self.words.says("cancel", c.name)][:1]:
            if question.unfolds and self._is_untried(question):
                self._tried.add(key_of(question))
                await self.shopper.press(question, Guard.SEALED)

    def _sells_subscriptions(self) -> bool:
        """Going by this visitor's pages alone, since the buyer may or may not have got far."""
        words = self.words
        lines = {line.text for view in self.shopper.seen.views if not view.buying for line in view.page.lines}
        priced = [text for text in lines if amounts_in(text) and not words.says("instalment", text)]
        return any(words.says("recurring", text) for text in priced) or any(words.says("trial", t) for t in lines)

    def _shows_a_running_plan(self, known: str) -> bool:
        words, page = self.words, self.shopper.page
        body = " ".join(line.text for line in page.lines if line.text not in known)
        new = [control.name for control in page.controls if control.name not in known]
        manages = any(words.says("manage", name) or does(name, "manage", words) for name in new)
        return manages and words.says("subscription", body) and words.says("active own", body)

    def _entrance(self) -> Control | None:
        """The start page's way into the account."""
        words, page = self.words, self.shopper.page

        def rank(control: Control) -> int | None:
            name, menu = control.name, page.is_furniture(control.node)
            address = f"{address_words(control.href)} {control.hint.replace('-', ' ')}"
            mine = menu and words.says("own_place", name) and not words.says("aside", name)
            signs = (
                words.says("account", name) and not words.says("cookies", name),
                words.says("account_address", address) or "👤" in name,
                menu and words.says("subscription", name) and words.says("own", name),
                control in guessable and does(name, "account", words),
                mine and not words.says("cart", name) and not does(name, "cart", words),
                words.says("sign_in", name),
                control in guessable and words.chance("controls", name, "account", "manage") > _MAY_BE_THE_ACCOUNT,
            )
            acts = words.says("cancel final", name)
            return signs.index(True) if any(signs) and not acts else None

        untried = [c for c in self.shopper.controls() if len(c.name) < sizes.MENU_ENTRY and self._is_untried(c)]
        guessable = [c for c in untried if page.is_furniture(c.node) and not words.says("browse", c.name)][
            :_MOST_GUESSES
        ]
        ranked = [(not page.is_furniture(c.node), place, c) for c in untried if (place := rank(c)) is not None]
        return min(ranked, key=lambda entry: entry[:2])[2] if ranked else None

    async def explore(self) -> list[Coverage]:
        """From a page of the account, find how a subscription is left."""
        if self._is_walled():
            given = self.shopper.seen.signed_in
            cause = "the account still needs a sign-in after the journey's" if given else "the account needs a sign-in"
            return no_account(f"{cause}, {_MEMBERS_ONLY}")
        return [Coverage(stage="account", outcome="reached"), await self._find_way_out()]

    def _is_walled(self) -> bool:
        words, page = self.words, self.shopper.page
        # An account's own page may have a field for a new password.
        if self._cancel_control() or any(words.says("sign_out", control.name) for control in page.controls):
            return False
        if any(words.says("signed_out", line.text) for line in page.body(page.lines)):
            return True
        manages = any(words.says("manage", c.name) for c in self.shopper.own_controls())
        if manages and words.says("account", page.headings) and not self.shopper.offers("sign_in"):
            return False
        return words.says("sign_in", page.headings) or any(f.kind == "password" for f in page.body(page.fields))

    async def _find_way_out(self) -> Coverage:
        shopper, trail = self.shopper, list[Press]()
        for _ in range(_MOST_PRESSES):
            if control := self._cancel_control():
                self.leaving.approach = self._shortest(trail, control)
                return await WayOut(shopper).follow([control])
            if control := self._next_place():
                press, way_out = Press(shopper.view, control), WayOut(shopper)
                try:
                    if not await self._look_behind(control):
                        break
                except Completed:
                    self.leaving.sent = True
                    return REACHED
                if self._has_led_out(press):
                    self.leaving.approach = self._shortest(trail, control)
                    self.leaving.steps.append(press)
                    shopper.restage("cancel")
                    return await way_out.follow(await way_out.ways_on())
                if shopper.page.shape != press.view.page.shape:
                    trail.append(press)
            elif await self._menus.reopen(self._tried, self._guard_for):
                continue
            elif not trail:
                self.leaving.searched = not self._unseen
                break
            elif (back := trail.pop().view.page.url) != shopper.page.url:
                await shopper.open(back, "account")
        return REACHED if ends_offline(shopper.seen) else self._without_a_way_out()

    def _shortest(self, trail: list[Press], goal: Control) -> list[Press]:
        """The presses that a shopper needs, without the tabs and entries that the walk tried on the way."""
        if not trail or key_of(goal) in self._at_the_door:
            return []
        showing = (n for n, press in enumerate(trail) if key_of(goal) in map(key_of, press.view.page.controls))
        needed = trail[: next(showing, len(trail))]
        return [*self._shortest(needed[:-1], needed[-1].control), needed[-1]] if needed else []

    def _without_a_way_out(self) -> Coverage:
        """That none was found does not show that there is none: every part of the account must have been seen."""
        if self._unseen:
            return missed(f"no way to cancel was found, and {self._unseen}")
        words, views = self.words, [view for view in self.shopper.seen.views if view.stage == "account"]
        lines = {line.text for view in views for line in view.page.body(view.page.lines)}
        plans = [t for t in lines if words.says("recurring subscription", t) and not words.says("promotion", t)]
        if any(amounts_in(text) or (words.says("active", text) and not words.says("no_plan", text)) for text in plans):
            return missed("no way to cancel was found")
        own = [c for view in views for c in view.page.controls if key_of(c) not in self._outside | self._tried]
        unseen = [c for c in own if not words.says("sign_out cart browse keep_shopping", c.name)]
        if self.leaving.searched and not plans and not unseen and not self._sells_subscriptions():
            return Coverage(stage="cancel", outcome="absent", reason="neither shop nor account has a subscription")
        return missed(f"no subscription was found in the account; give a test account that has one as {_TEST_ACCOUNT}")

    def _has_led_out(self, press: Press) -> bool:
        """Whether a control in unknown words has opened a page whose heading is about cancelling."""
        headings, words = self.shopper.page.headings, self.words
        named = words.says("manage help subscription", press.control.name)
        return not named and headings != press.view.page.headings and words.says("cancel", headings)

    async def _look_behind(self, control: Control) -> bool:
        """Press what may lead further in. False if it tried to do more than that."""
        shopper = self.shopper
        self._tried.add(key_of(control))
        here = shopper.page.url
        try:
            if await self._menus.press(control, self._guard_for(control)) != "held":
                return True
            if url := shopper.wanted_page():
                await shopper.open(url, "account")
        except Completed:
            raise
        except Unpressed as stop:
            self._unseen = str(stop)
        except Stopped:
            # One dead link does not end the search, though what lay behind it stays unknown.
            self._unseen = f'"{control.name}" did not load'
            await shopper.open(here, "account")
        return not shopper.spent

    def _guard_for(self, control: Control) -> Guard:
        """ "Manage plan" and "Billing" name a place. "Ditch my plan" may be an act, in words that no list has."""
        rest = self.words.without("account subscription help own", control.name)
        if control.unfolds or self.words.says("manage details", control.name) or not self.words.key_words(rest):
            return Guard.OPEN if control.href else Guard.CAREFUL
        return Guard.SEALED

    def _is_untried(self, control: Control) -> bool:
        return key_of(control) not in self._tried and self.shopper.may_press(control)

    def _is_beside_a_plan(self, control: Control, within: int) -> bool:
        page, words = self.shopper.page, self.words
        beside = (page.text_in(node) for node in page.around(control.node, within))
        return any(words.says("subscription recurring", text) for text in beside)

    def _cancel_control(self) -> Control | None:
        words, page = self.words, self.shopper.page

        def cancels(control: Control) -> bool:
            name, furniture = control.name, page.is_furniture(control.node)
            if len(name) >= sizes.WORDY_BUTTON or control.disabled or control.opens_an_app:
                return False
            if control.unfolds and control.selected:
                return False
            guessed = words.chance("controls", name, "cancel") if not furniture else 0
            if guessed <= LIKELY and not words.says("cancel", name):
                return False
            if guessed <= SURE and words.says("offline not_leaving marketing", name):
                return False
            elsewise = words.says("cancels_order sign_out", name) or page.side_field(control)
            topical = (
                self._is_beside_a_plan(control, sizes.MAIN) or words.says("cancel", page.headings) or guessed > SURE
            )
            return topical and not elsewise

        def doubt(control: Control) -> tuple[bool, bool, float]:
            guessed = words.chance("controls", control.name, "cancel")
            return page.is_furniture(control.node), not words.says("subscription", control.name), -guessed

        return min(filter(cancels, self.shopper.controls()), key=doubt, default=None)

    def _next_place(self) -> Control | None:
        page = self.shopper.page
        untried = [c for c in self.shopper.controls() if len(c.name) <= sizes.BUTTON and self._is_untried(c)]
        ranked = [
            ((rank >= 3, page.is_furniture(c.node), rank), c)
            for c in untried
            if c.href != page.url and not c.selected and (rank := self._promise(c)) is not None
        ]
        return min(ranked, key=lambda entry: entry[0])[1] if ranked else None

    def _promise(self, control: Control) -> int | None:
        """How soon a control is worth trying, if at all."""
        words, page, name = self.words, self.shopper.page, control.name
        if words.says("not_leaving final cookies cart sign_out", name):
            return None
        if page.is_furniture(control.node):
            if words.says("browse", name) and not words.says("own", name):
                return None
            places = ((0, "subscription"), (1, "manage"), (5, "help"))
            named = next((rank for rank, meaning in places if words.says(meaning, name)), None)
            is_own_menu = control.unfolds and not control.href and key_of(control) not in self._outside
            return 4 if named is None and is_own_menu else named
        if page.side_field(control) or does(name, "stay", words, SURE) or does(name, "add", words, SURE):
            return None
        signs = (
            words.says("subscription", name),
            words.says("manage", name) or does(name, "manage", words, _MAY_MANAGE),
            words.says("account", name),
            self._is_beside_a_plan(control, sizes.ROW) and not words.says("aside", name),
            words.says("help", name) or (control.unfolds and not control.href),
        )
        return signs.index(True) if any(signs) else None
