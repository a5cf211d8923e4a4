"""Reading one step of a purchase: which control goes on, and which is final."""

from typing import Literal

from precedent.auditor.page import sizes
from precedent.auditor.page.cards import is_free_plan, is_stepper
from precedent.auditor.page.page import Control
from precedent.auditor.walk.shopper import Shopper
from precedent.auditor.wording.classifier import SURE
from precedent.auditor.wording.meanings import EVEN, does, is_decline, is_final
from precedent.auditor.wording.money import without_amounts
from precedent.auditor.wording.text import words_of

Way = Literal["named", "onward", "doubtful"]
"""`named` says where it leads ("Checkout"); `onward` only goes on ("Continue"); `doubtful` may be final."""

_HARDLY_FINAL = 0.2
"""One that reads as final more than this is doubtful, however much it also reads as going on."""


class Steps:
    """Always answers for the page that the shopper is looking at."""

    def __init__(self, shopper: Shopper) -> None:
        self.shopper, self.words = shopper, shopper.words
        self.tried: set[tuple[str, str, int]] = set()
        self._pressed: set[tuple[str, int, str]] = set()

    def mark(self, control: Control) -> None:
        self.tried.add(self._key(control))
        self._pressed.add((self.shopper.page.url, control.node, control.name))

    def untried(self) -> list[Control]:
        return [control for control in self.shopper.controls() if self._key(control) not in self.tried]

    def is_final(self, control: Control) -> bool:
        name, words = control.name, self.words
        may_be_aside = words.says("side_offer bare_final", name) or not words.says("final", name)
        if len(name) > sizes.WORDY_BUTTON or (may_be_aside and self.shopper.page.side_field(control)):
            return False
        if is_final(name, words):
            return True
        leads_on = words.says("checkout onward guest add aside", name)
        unlisted = self.shopper.stage in ("checkout", "payment") and not leads_on and not is_decline(name, words)
        return unlisted and control.filled and does(name, "final", words) and self.shopper.step.is_surely_last()

    def leads_on(self) -> bool:
        """Whether a control in the body of the page goes to the checkout."""
        own = self.shopper.own_controls()
        return self.shopper.offers("checkout") or any(does(c.name, "onward", self.words, SURE) for c in own)

    def has_final(self) -> bool:
        words = self.words
        found = [c for c in self.shopper.own_controls() if self.is_final(c)]
        found = [c for c in found if c.role != "link" or c.filled or words.says("final_link", c.name)]
        # Beside "No thanks" or "Continue", a "Join now" is an offer on the way. It is not pressed either.
        if self._can_decline() or self.shopper.offers("onward"):
            found = [c for c in found if not words.says("side_offer", c.name)]
        return bool(found)

    def ways(self) -> list[tuple[Control, Way]]:
        """The controls that may lead on, the best first."""
        shopper, page = self.shopper, self.shopper.page
        final, declinable, ranked = self.has_final(), self._can_decline(), []
        for control in self.untried():
            leads_nowhere = control.href == page.url or not shopper.may_press(control)
            if (
                len(control.name) > sizes.SENTENCE
                or leads_nowhere
                or not (judged := self._judge(control, final, declinable))
            ):
                continue
            beside_the_final = final and shopper.stage == "checkout" and not self.is_final(control)
            if beside_the_final and (control.href or control.disabled):
                continue
            order = judged[0], page.overlay_of(control.node) is None, control.disabled, not control.filled
            ranked.append((order, control, judged[1]))
        return [(control, way) for _, control, way in sorted(ranked, key=lambda entry: entry[0])]

    def _judge(self, control: Control, final: bool, declinable: bool) -> tuple[float, Way] | None:
        shopper, words, name = self.shopper, self.words, control.name
        furniture, early = shopper.page.is_furniture(control.node), shopper.stage in ("product", "cart")
        # A box around a radio button only picks it.
        picks = control.role == "other" and any(
            f.is_choice and f.label in name for f in shopper.page.fields_in(control.node)
        )
        picks |= control.role == "other" and any(f.is_choice and f.label == name for f in shopper.page.fields)
        picks |= control.role == "other" and final and words.says("payment_method", name)
        if picks or self._ends_for_free(control):
            return None
        if self.is_final(control):
            return (5, "doubtful") if self._may_only_lead_on(control) else None
        if words.says("guest", name):
            return 0, "named"
        if self.shopper.step.declines(control) and not furniture:
            stray = shopper.stage == "product" and not words.says("onward", name) and not shopper.page.modal
            return None if final or stray else (4 if early else 0, "onward")
        if declinable and words.says("takes_extra", name) and not words.says("checkout", name[:14]):
            return None
        # Under a filled-in address and a total, "Checkout" has nowhere left to lead.
        bare = words.says("checkout", name) and len(words_of(name)) < 3 and not words.says("next_step", name)
        if bare and not early and not furniture and shopper.step.has_form() and shopper.view.bill.total:
            return 3, "doubtful"
        if words.says("checkout", name) and (early or not furniture) and not words.says("back", name):
            return 2 if furniture else 1, "named" if early or words.says("next_step", name) else "onward"
        reads_as_onward = control.filled and len(words_of(name)) > 2 and does(name, "onward", words)
        if furniture or (words.says("aside", name) and not reads_as_onward) or words.says("keep_shopping", name):
            return None
        if words.says("onward", name):
            return 3, "onward"
        adds = words.says("add add_verb", name) or is_stepper(control, words)
        if shopper.page.side_field(control) or adds or (declinable and words.says("accept", name)):
            return None
        if does(name, "onward", words) and not does(name, "final", words, _HARDLY_FINAL):
            return 3 if control.filled else 5, "onward"
        pressed = (shopper.page.url, control.node, name) in self._pressed
        if final or pressed or shopper.stage == "product" or not words_of(name) or words.says("close", name):
            return None
        likely = words.chance("controls", name, "onward", "final", "add")
        # Even odds are enough for a quiet control, since it is tried under seal.
        if control.filled or (likely > EVEN and not control.unfolds):
            return 8 - likely, "doubtful"
        # On a page whose buttons are all drawn alike, any of a few may be the way on.
        few = len(own := self.shopper.own_controls()) < 5 and not any(other.filled for other in own)
        return (10 - likely, "doubtful") if few and not control.unfolds and not words.says("help", name) else None

    def _ends_for_free(self, control: Control) -> bool:
        """Whether it takes the free plan, or turns down the paid ones, while nothing else is being paid for."""
        page, words = self.shopper.page, self.words
        plans = any(words.says("recurring", line.text) for line in page.body(page.lines))
        return (
            plans
            and self.shopper.has_nothing_to_pay()
            and (self.shopper.step.declines(control) or is_free_plan(page, control, words))
        )

    def _may_only_lead_on(self, control: Control) -> bool:
        """For "Buy now" on a cart, and "Submit" under an address: final words, on a page that cannot take payment."""
        shopper, words = self.shopper, self.words
        from_cart = shopper.stage == "cart" and words.says("checkout_or_final", without_amounts(control.name))
        from_form = words.says("bare_final", control.name) and not shopper.view.bill.total
        from_form |= words.says("guest", control.name) and not self.shopper.step.has_form()
        unknown = not shopper.typed and not shopper.seen.signed_in and not shopper.step.has_form()
        from_form |= unknown and words.says("weak_final", control.name) and not words.says("paying", control.name)
        body = " ".join(line.text for line in shopper.page.body(shopper.page.lines))
        paying = words.says("payment_method one_click", body)
        return (
            ((from_cart and not self.shopper.step.has_form()) or from_form)
            and not paying
            and not shopper.step.looks_last()
        )

    def _can_decline(self) -> bool:
        return any(map(self.shopper.step.declines, self.shopper.own_controls()))

    def _key(self, control: Control) -> tuple[str, str, int]:
        page = self.shopper.page
        labels = [field.label[:4] for field in page.fields]
        place = f"{page.url} {page.headings} {labels} {len(self.shopper.view.bill.rows)}"
        return place, control.name, 0 if words_of(control.name) else round(page.boxes[control.node].x)
