"""From the start page to the control that would cancel a subscription, which is never let through."""

from contextlib import suppress

from precedent.auditor.finding import folded_menu
from precedent.auditor.forms import fill_in
from precedent.auditor.observations import Press
from precedent.auditor.page import Control
from precedent.auditor.requests import address_words
from precedent.auditor.result import Coverage, Stage
from precedent.auditor.shopper import Shopper
from precedent.auditor.visitor import Stopped
from precedent.auditor.wording import is_decline

_MOST_PRESSES = 10
_MOST_SCREENS = 12
_MOST_HELP_PAGES = 3


class Account:
    def __init__(self, shopper: Shopper) -> None:
        self.shopper, self.words, self.leaving = shopper, shopper.words, shopper.seen.leaving
        self._tried: set[str] = set()

    async def enter(self) -> bool:
        """Open the account from the page in view, by way of a folded menu if need be."""
        shopper = self.shopper
        if not self._entrance() and (menu := folded_menu(shopper)):
            await shopper.press(menu)
        for _ in range(2):
            if not (control := self._entrance()):
                break
            self._tried.add(control.href or control.name)
            shopper.stage, before = "account", shopper.page
            await shopper.press(control)
            if shopper.page.url != before.url or shopper.page.headings != before.headings:
                break
        return shopper.stage == "account"

    async def read_help(self) -> list[Coverage]:
        """With no account in sight, the help pages may still say how a subscription is left."""
        shopper, words = self.shopper, self.words
        links = {
            c.href
            for c in shopper.controls()
            if c.href
            and self._may_press(c)
            and len(c.name) < 40
            and any(words.says(m, c.name) for m in ("help", "subscription"))
        }
        for url in sorted(links)[:_MOST_HELP_PAGES]:
            with suppress(Stopped):
                await shopper.open(url, "home")
        stages: tuple[Stage, ...] = ("account", "cancel")
        if words.unknown_language(shopper.page) or not shopper.page.controls:
            return [
                Coverage(stage=stage, outcome="missed", reason="no way into an account was recognised")
                for stage in stages
            ]
        return [Coverage(stage=stage, outcome="absent", reason="the shop shows no account") for stage in stages]

    def _entrance(self) -> Control | None:
        """The start page's way into the account."""
        words, page = self.words, self.shopper.page
        controls = [
            c
            for c in self.shopper.controls()
            if len(c.name) < 40 and self._may_press(c) and (c.href or c.name) not in self._tried
        ]
        found = [c for c in controls if words.says("account", c.name) and not words.says("cookies", c.name)]
        found += [
            c for c in controls if words.says("account_address", f"{address_words(c.href)} {c.hint.replace('-', ' ')}")
        ]
        found += [
            c
            for c in controls
            if page.is_furniture(c.node) and words.says("subscription", c.name) and words.says("own", c.name)
        ]
        found += [
            c
            for c in controls
            if c.href and page.is_furniture(c.node) and words.says("own_place", c.name)
            if not words.says("cart", c.name) and not words.says("aside", c.name)
        ]
        found += [c for c in controls if words.says("sign_in", c.name)]
        found = [c for c in found if not words.says("cancel", c.name) and not words.says("final", c.name)]
        return min(found, key=lambda c: not page.is_furniture(c.node), default=None)

    async def explore(self) -> list[Coverage]:
        """From a page of the account, find how a subscription is left."""
        shopper, words = self.shopper, self.words
        if any(field.kind == "password" for field in shopper.page.fields) and not self._cancel_control():
            reason = "the account needs a sign-in, which a journey file can give"
            return [Coverage(stage=stage, outcome="missed", reason=reason) for stage in ("account", "cancel")]
        reached = Coverage(stage="account", outcome="reached")
        trail: list[Press] = []
        for _ in range(_MOST_PRESSES):
            if control := self._cancel_control():
                self.leaving.approach = trail
                return [reached, await self._follow(control)]
            if control := self._next_place():
                self._tried.add(control.href or control.name)
                press = Press(shopper.view, control)
                doubtful = not control.href and not self._names_a_place(control.name)
                if await shopper.press(control, sealed=doubtful, careful=not control.href) == "held":
                    url = shopper.wanted_page()
                    if not url or (doubtful and not self._is_a_place(url)):
                        break
                    await shopper.open(url, "account")
                if shopper.page.shape != press.view.page.shape:
                    trail.append(press)
            elif trail and (back := trail.pop().view.page.url) != shopper.page.url:
                await shopper.open(back, "account")
            elif not trail:
                self.leaving.searched = True
                break
        lines = [line.text for view in shopper.seen.views if view.stage == "account" for line in view.page.lines]
        if any(words.says("cancel", text) and words.says("offline", text) for text in lines):
            return [reached, Coverage(stage="cancel", outcome="reached")]
        if self.leaving.searched and not any(words.says("recurring", text) for text in lines):
            return [reached, Coverage(stage="cancel", outcome="absent", reason="the account shows no subscription")]
        return [reached, Coverage(stage="cancel", outcome="missed", reason="no way to cancel was found")]

    def _names_a_place(self, name: str) -> bool:
        """As "Manage plan" and "Billing" do. "Ditch my plan" may be an act, in words that no list has."""
        words, rest = self.words, name
        for meaning in ("account", "subscription", "help", "own"):
            rest = words.without(meaning, rest)
        return words.says("manage", name) or words.says("details", name) or not words.key_words(rest)

    def _is_a_place(self, url: str) -> bool:
        last = address_words(url).removesuffix(" html").rpartition(" ")[2]
        return any(self.words.says(meaning, last) for meaning in ("account", "subscription", "manage"))

    def _may_press(self, control: Control) -> bool:
        return not control.href or self.shopper.may_open(control.href)

    def _cancel_control(self) -> Control | None:
        words, page = self.words, self.shopper.page
        found = [c for c in self.shopper.controls() if len(c.name) < 90 and words.says("cancel", c.name)]
        found = [
            c
            for c in found
            if not c.disabled and not words.says("offline", c.name) and c.href.startswith("http" if c.href else "")
        ]
        found = [c for c in found if not words.says("not_leaving", c.name) and not words.says("marketing", c.name)]
        found = [
            c
            for c in found
            if any(
                words.says("subscription", page.text_in(n)) or words.says("recurring", page.text_in(n))
                for n in page.around(c.node, 4000)
            )
            or words.says("cancel", page.headings)
        ]
        return min(
            found, key=lambda c: (not words.says("subscription", c.name), page.is_furniture(c.node)), default=None
        )

    def _next_place(self) -> Control | None:
        words, page = self.words, self.shopper.page
        ranked = []
        for control in self.shopper.controls():
            name = control.name
            if len(name) > 70 or (control.href or name) in self._tried or control.href == page.url or control.selected:
                continue
            if not self._may_press(control) or any(
                words.says(m, name) for m in ("not_leaving", "final", "cookies", "cart")
            ):
                continue
            furniture = page.is_furniture(control.node)
            meanings = ("subscription", "manage", "account", "help")
            rank = next((i for i, meaning in enumerate(meanings) if words.says(meaning, name)), None)
            if rank is None and not furniture and words.says("details", name):
                beside = (page.text_in(node) for node in page.around(control.node, 300))
                rank = 1 if any(words.says("recurring", text) for text in beside) else None
            if (
                rank is not None
                and not (furniture and rank == 2)
                and not (furniture and words.says("browse", name) and not words.says("own", name))
            ):
                ranked.append(((rank == 3, furniture, rank), control))
        return min(ranked, key=lambda entry: entry[0])[1] if ranked else None

    async def _follow(self, control: Control) -> Coverage:
        """Count the screens. Every press is sealed; a page that it only asked to see is then opened by address."""
        shopper, words, steps = self.shopper, self.words, self.leaving.steps
        reached = Coverage(stage="cancel", outcome="reached")
        while len(steps) < _MOST_SCREENS:
            steps.append(Press(shopper.view, control))
            if len(steps) == 1:
                await shopper.picture(control.node)
            before, goes_on = shopper.page, self._goes_on(control)
            if control.href and not shopper.may_open(control.href):
                return reached
            if not goes_on and words.says("confirms_cancel", control.name):
                return reached
            shopper.stage = "cancel"
            outcome = await shopper.press(control, sealed=True)
            if outcome == "held":
                url, first = shopper.wanted_page(), len(steps) == 1
                at_once = words.says("immediate", before.text) or words.says("final_cancel", control.name)
                stepwise = bool(url) and words.says(
                    "step_address", address_words(url or "").replace(address_words(before.url).rpartition(" ")[0], "")
                )
                if url and (
                    stepwise
                    or (
                        not at_once
                        and ((goes_on and not words.says("anyway", control.name)) or (first and bool(control.href)))
                    )
                ):
                    await shopper.open(url, "cancel")
                elif goes_on and self._has_later_step(before.text) and not shopper.spent:
                    await shopper.press(control)
                elif goes_on and not at_once and not words.says("anyway", control.name):
                    reason = f'"{control.name}" may cancel, so its request was not sent'
                    return Coverage(stage="cancel", outcome="missed", reason=reason)
                else:
                    return reached
            if shopper.page.shape == before.shape or words.says("cancelled", shopper.page.headings):
                return reached
            await fill_in(shopper, insist=True)
            if not (following := self._next_step(before.controls if shopper.page.url == before.url else [], control)):
                return reached
            control = following
        return reached

    def _goes_on(self, control: Control) -> bool:
        name, words = control.name, self.words
        return (words.says("goes_on", name) or is_decline(name, words)) and not words.says(
            "confirms_cancel", words.without("yes", name)
        )

    def _has_later_step(self, text: str) -> bool:
        step = self.words.find("step_of", text)
        numbers = [int(number) for number in step.groups() if number] if step else [0, 0]
        return numbers[0] < numbers[1] - 1

    def _next_step(self, earlier: list[Control], pressed: Control) -> Control | None:
        words, page = self.words, self.shopper.page
        found = [
            c for c in self.shopper.controls() if len(c.name) < 120 and not page.is_furniture(c.node) and not c.disabled
        ]
        found = [
            c
            for c in found
            if not words.says("not_leaving", c.name) or (words.says("cancel", c.name) and is_decline(c.name, words))
        ]
        found = [
            c
            for c in found
            if any(words.says(m, c.name) for m in ("cancel", "goes_on", "final_cancel")) or is_decline(c.name, words)
        ]
        found = [
            c
            for c in found
            if not words.says("offline", c.name)
            and (
                c.name != pressed.name
                or c.node not in {e.node for e in earlier}
                or self._goes_on(c)
                or page.headings != self.leaving.steps[-1].view.page.headings
            )
        ]
        old = {c.node for c in earlier}
        return min(
            found,
            key=lambda c: (
                c.node in old and c.node == pressed.node,
                not words.says("cancel", c.name),
                not self._goes_on(c),
            ),
            default=None,
        )
