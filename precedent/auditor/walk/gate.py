"""Whether a press may be made. Every press of the walk is judged here, from a description alone.

A seal holds back whatever needs a server, and nothing holds back a flow that ends inside the page. So once a flow is
ripe, which is when the site may have all that it needs to finish, a press is made only on a sign that a step follows.
"""

import re
from dataclasses import dataclass, field
from typing import Literal

from precedent.auditor.page.page import Control
from precedent.auditor.page.script import Drawn, Script
from precedent.auditor.wording.classifier import SURE
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.meanings import does, goes_on_leaving, is_decline, is_final, sends_offline
from precedent.auditor.wording.money import amounts_in
from precedent.auditor.wording.text import address_words, code_words, words_of
from precedent.record.sightings import Stage

Errand = Literal["look", "pick", "refuse", "buy", "leave", "resend"]
"""What a press is for: to find the way, to set an option, to get rid of a prompt, or to go on buying or cancelling.

`resend` repeats one that was made under seal, and proved to ask the server for no more than an early step.
"""

_ADDRESS = re.compile(r"(#?/[\w/-]+|[\w./-]+\.(html?|php))([?#].*)?")
_TOKEN = re.compile(r"[#.]?[\w-]+")
_OPENER = re.compile(r"^(set )?(is )?(show|open|go|navigate|add)\b|\bopen$")
_NAME_LETTERS = 60
"""Further on, a control's name is the text of the card that it is."""


@dataclass(frozen=True, kw_only=True)
class Flow:
    """How far the shopper has come."""

    stage: Stage = "home"
    """Of the screen in view."""
    chosen: bool = False
    known: bool = False
    """The shopper's details have been given."""
    signed_in: bool = False
    member: bool = False
    """The way to goods is being looked for on the page of a running subscription."""
    priced: bool = False
    """What is being bought has shown a price. Without one, no payment step need stand before its end."""
    free: bool = False
    """It has been said to be free."""
    past_payment: bool = False


@dataclass(frozen=True, kw_only=True)
class Screen:
    """What the screen in view shows. It counts only where the flow is ripe."""

    steps_left: int | None = None
    total: bool = False
    recaps: bool = False
    """It is headed as a summary, or repeats the shopper's details."""
    asks: bool = False
    """It has a field other than a box to tick, or an offer to turn down."""
    looks_last: bool = False
    takes_payment: bool = False
    settled: bool = False
    """A card is on file, or the bill is paid on arrival."""
    one_click: bool = False
    announces_payment: bool = False
    warns: bool = False
    """It asks whether the shopper is sure, or says that cancelling takes effect at once."""
    names_the_step: bool = False
    """The control says which step it leads to."""


@dataclass(frozen=True, kw_only=True)
class Move:
    """A press that the walk would like to make."""

    control: Control
    errand: Errand
    aside: bool = False
    """The control is part of the site's menu, or one of a listing's."""
    sends: bool = False
    """It belongs to a form that the walk has filled in."""
    flow: Flow = Flow()
    screen: Screen = Screen()
    script: Script = field(default_factory=Script)


@dataclass(frozen=True)
class Verdict:
    answer: Literal["press", "seal", "last", "doubt"]
    """`last` and `doubt` both leave it unpressed. Only `last` says that the flow has been seen to its end.

    An option or a refusal is never given `seal`: it goes under the guard of its step.
    """
    reason: str

    @property
    def leaves(self) -> bool:
        return self.answer in ("last", "doubt")


def judge(move: Move, words: Lexicon) -> Verdict:
    return _Judgement(move, words).verdict()


def is_ripe(move: Move, words: Lexicon) -> bool:
    """Whether this press could be all that the site still needs. It goes by the control and the flow alone."""
    control, flow = move.control, move.flow
    if move.errand == "look" and not control.href and not control.unfolds:
        signs_up = flow.known and not flow.chosen and not move.aside
        # A table may be booked with no more than a day and a number of guests.
        signs_up |= move.sends and not move.aside and not words.says("browse find_offers aside", control.name)
        chooses = words.says("choose", control.name) and not words.says("browse find_offers", control.name)
        acts = is_final(control.name, words) or (chooses and not move.aside)
        return signs_up or (acts and (control.role == "button" or (control.role == "link" and control.filled)))
    if move.errand == "refuse":
        # Turning down a last offer may be what places the order.
        closes = move.script.only_closes or words.says("close cookies", control.name) or not words_of(control.name)
        return flow.known and flow.stage in ("checkout", "payment") and not closes
    return move.errand == "leave" or (move.errand == "buy" and not words.says("add", control.name))


def is_as_a_link(move: Move, words: Lexicon) -> bool:
    """Whether a button that asked for a page did no more than a link would, so that its address need not say which.

    It sends a form with no script, and picks goods that have a price, for a stranger who has been shown no way to pay.
    """
    control, flow, screen, script = move.control, move.flow, move.screen, move.script
    plain = bool(control.form) and script.needs_server and not script.calls and not script.strings
    picks = flow.stage == "product" and words.says("choose", control.name) and not is_final(control.name, words)
    stranger = not (flow.known or flow.signed_in or flow.member)
    can_pay = flow.past_payment or screen.takes_payment or screen.settled or screen.one_click or screen.looks_last
    return plain and picks and stranger and flow.priced and not can_pay


def _is_an_ending(address: str, words: Lexicon) -> bool:
    routes = address_words(address, query=False), code_words(address.partition("#")[2])
    return any(words.says("ending_address", route) for route in routes) or words.says("commits", address_words(address))


class _Judgement:
    def __init__(self, move: Move, words: Lexicon) -> None:
        self.move, self.words, self.name = move, words, move.control.name
        self.flow, self.screen, self.script = move.flow, move.screen, move.script
        self.ripe, self.leaving = is_ripe(move, words), move.errand == "leave"
        strings = self.script.strings
        addresses = [move.control.href] if move.control.href else list(filter(_ADDRESS.fullmatch, strings))
        self.places = [address_words(each) for each in addresses]
        self.ends = [each not in self.script.step_routes and _is_an_ending(each, words) for each in addresses]
        self.tokens = [code_words(text) for text in strings if _TOKEN.fullmatch(text)]
        self.calls = [code_words(call) for call in self.script.calls]
        panels = [Drawn(panel) for panel in self.script.panels]
        self.shown_steps = list(filter(self._is_a_step, panels))
        # A handler that opens a step names the thanks only to keep them hidden.
        self.drawn = [Drawn(text) for text in strings if not _TOKEN.fullmatch(text)] + (self.shown_steps or panels)
        if self.leaving:
            self.commits = words.says("yes confirms_cancel", self.name) and not goes_on_leaving(self.name, words)
        else:
            self.commits = is_final(self.name, words)
        # One bundle may hold several flows, so a control that commits goes by its own component, if that says anything.
        self.unseen = (self.commits and self.script.unseen_nearby) or self.script.unseen

    def verdict(self) -> Verdict:
        if self.flow.member and not self.move.control.href and not self.move.aside:
            return Verdict("doubt", "it may change a running subscription")
        if self.words.says("add", self.name) and not self.leaving:
            return Verdict("press", "it only adds to the cart")
        if self.move.errand == "resend":
            return Verdict("press", "under seal it asked only for an early step")
        if foreseen := self._foreseen_end():
            return foreseen
        if not self.ripe:
            return Verdict("seal" if self._may_cancel() else "press", "the flow cannot end yet")
        if sign := self._sign_in_leaving() if self.leaving else self._sign_in_buying():
            return Verdict("seal" if self.leaving or self._may_cancel() or self._may_order() else "press", sign)
        if self._reads_as_last() or self._commits_to_an_ending() or self._orders_from_the_cart():
            return Verdict("last", "nothing is left to ask, and nothing shows a further step")
        return Verdict("doubt", "nothing shows that another step follows")

    def _foreseen_end(self) -> Verdict | None:
        """What the control's own handler or address gives away."""
        words, script = self.words, self.script
        if self._forks() and not self.move.control.href:
            return None
        if self._says("bought cancelled finished" if self.ripe or self.move.errand == "pick" else "bought cancelled"):
            # A bare "Success" may be said of a step.
            sure = self.ripe and (self._says("bought cancelled") or self.commits or self._reads_as_last())
            return Verdict("last" if sure else "doubt", "its script would say that the flow is finished")
        under_way = self.ripe or (self.move.errand == "refuse" and self.flow.stage in ("checkout", "payment"))
        if under_way and script.empties and self.screen.total and not self.screen.asks and not script.needs_server:
            return Verdict("last" if self.commits else "doubt", "its script empties the cart")
        if under_way and script.opens_a_dead_end and len(self.places) == 1:
            return Verdict("last" if self.commits else "doubt", "it leads to a page from which nothing leads on")
        if under_way and self.ends and all(self.ends):
            # A "confirmation" is as often the review before the end.
            sure = self._reads_as_last() or not any(words.says("review_address", place) for place in self.places)
            return Verdict("last" if sure else "doubt", "it leads to a page that is named like an ending")
        if under_way and self._names_an_ending() and not script.counts_on and not script.needs_server:
            sure = self.commits or self._reads_as_last()
            return Verdict("last" if sure else "doubt", "its script names the end of the flow")
        only_tells = "alert" in script.calls and not script.chooses and not script.needs_server and not script.counts_on
        told = (text for each in self.drawn for text in each.texts)
        if self.leaving and only_tells and any(words.says("cancel", x) and words.says("offline", x) for x in told):
            return Verdict("seal", "its script only says that cancelling takes a call or a letter")
        if self.ripe and only_tells and not self.shown_steps and not self._names("step_name"):
            return Verdict("last" if self.commits else "doubt", "its script only answers with a message")
        return None

    def _forks(self) -> bool:
        """Whether the handler serves several steps, so that an ending which it holds may be another press's."""
        steps = "leaving_address leaving_name" if self.leaving else "step_name"
        return self.script.chooses and (
            self.script.counts or self._names(steps) or any(map(self._is_a_step, self.drawn))
        )

    def _may_finish(self) -> bool:
        """Whether any branch of the handler ends the flow."""
        endings = "cancelled" if self.leaving else "bought finished last_words"
        return self._says(endings) or any(self.ends) or (self._names_an_ending() and not self.script.needs_server)

    def _commits_to_an_ending(self) -> bool:
        """One handler may serve all the steps, of which the first says "Reserve" to a shopper who is yet unknown."""
        begins = self.script.counts and not (self.leaving or self.flow.known or self.words.says("buys", self.name))
        return self.commits and not begins and self._may_finish()

    def _orders_from_the_cart(self) -> bool:
        """A cart may be all the checkout that there is. Where its handler says too little, it may also lead on."""
        screen = self.screen
        is_plain = screen.looks_last or screen.recaps or not (self.script.calls or self.places)
        has_more = self._holds("last_label later_label step_label details_label card_label")
        return self.flow.stage == "cart" and self.commits and screen.total and is_plain and not has_more

    def _goes_home_afterwards(self) -> bool:
        """Whether its script sends the shopper to the start page or to their orders, as one does when it is done."""
        later = any(self.words.says("afterwards", place) for place in self.places)
        return not self.move.control.href and (later or "/" in self.script.strings)

    def _ends_elsewhere(self) -> bool:
        """Whether it names a screen, while the function that it calls shows the end under another name."""

        def says(meanings: str, name: str) -> bool:
            return self.words.says(meanings, code_words(name).strip())

        enders = {call for call, name in self.script.other_targets if says("ending_name", name)}
        names = [name for call, name in self.script.targets if call in enders]
        return bool(names) and not any(
            says("ending_name ending_address parting_address afterwards", name) for name in names
        )

    def _says(self, endings: str) -> bool:
        """A screen with a way on may warn of an ending. It is one only if it begins so."""
        said = (text for each in self.drawn for text in (each.texts[:1] if self._is_a_step(each) else each.texts))
        return any(self.words.says(endings, text) and "?" not in text for text in said)

    def _is_a_step(self, drawn: Drawn) -> bool:
        """The thanks may have a button too: "Done", or "Back to the shop"."""
        meanings = "cancel goes_on yes not_leaving" if self.leaving else "final onward checkout"
        labels = (label for label in drawn.labels if not self.words.says("back keep_shopping dismisses", label))
        return drawn.has_fields or any(self.words.says(meanings, label) for label in labels)

    def _names_an_ending(self) -> bool:
        named = self.calls if self.shown_steps else self.tokens + self.calls
        return any(self.words.says("ending_name", each) for each in named)

    def _names(self, steps: str) -> bool:
        """From the cart on, a handler that speaks of the cart is as likely to empty it."""
        pages = [place for place in self.places if not self.words.says("data_address", place)]
        named = [*pages, *self.tokens, *filter(_OPENER.search, self.calls)]
        past_it = self.flow.stage in ("cart", "checkout")
        return any(self.words.says(steps, self.words.without("cart_address", x) if past_it else x) for x in named)

    def _opens(self, steps: str) -> bool:
        """Whether its handler or its address names such a step, and no ending."""
        return self._names(steps) and not any(self.ends) and not self._names_an_ending()

    def _holds(self, labels: str) -> bool:
        """Whether the site's script holds such a text, which no screen has shown yet."""
        return any(self.words.says(labels, text) for text in self.unseen)

    def _has_later_steps(self) -> bool:
        """The last of a row of steps may be the thanks."""
        return (self.screen.steps_left or 0) > 1

    def _sign_in_buying(self) -> str | None:
        flow, screen, script = self.flow, self.screen, self.script
        # With the shopper's details given or on file, a control that commits is taken at its word.
        meant = self.commits and (flow.known or screen.one_click or screen.takes_payment)
        if self.commits and amounts_in(self.name) and flow.stage == "checkout" and not self.move.control.href:
            return None
        if script.counts_on and not (meant and screen.total):
            return "its script opens a step that has another after it"
        if self._has_later_steps() and not screen.one_click:
            return "the page counts further steps"
        may_finish = self._may_finish()
        if self._commits_to_an_ending():
            return None
        if not meant and not script.needs_server and (self._holds("last_label later_label") or script.form_goes_on):
            return "the site has a later control that it has not shown yet"
        if not self.commits and script.counts and any(self.words.says("step_label", x) for x in script.unseen_nearby):
            return "its own row of steps has a later control"
        if self._reads_as_last():
            return None
        if not may_finish and (sign := self._sign_in_its_handler(meant)):
            return sign
        if meant:
            return None
        if script.needs_server and script.counts and not script.outlives_failure:
            return "the last of its steps waits for a server"
        if self._is_unpaid() and self._holds("card_label"):
            return "the site has yet to ask for a card"
        if not flow.known and (self._holds("details_label step_label") or (script.hides_fields and not self.commits)):
            return "the site has a step that it has not shown yet"
        # A dead end may be any flow's, so it does not outweigh a control that names the step to come.
        named = screen.names_the_step or (self._is_unpaid() and self.words.says("payment_step", self.name))
        can_end = may_finish or self._holds("bought finished last_words")
        can_end |= script.holds_a_dead_end and not named
        return None if self.commits or can_end else self._sign_on_the_screen()

    def _sign_in_its_handler(self, meant: bool) -> str | None:
        flow, script = self.flow, self.script
        only_steps = not meant and 0 < len(self.places) <= len(script.step_routes)
        if self._opens("step_name") or self.shown_steps or only_steps:
            return "it opens another step"
        if not meant and self._ends_elsewhere():
            return "it opens a screen that is not the end"
        if script.needs_server or script.asks_first:
            return "it cannot finish without a server or an answer"
        # A script may do the deed, and then go to any page.
        scripted = not self.move.control.href
        needs_no_more = flow.known and not (flow.priced and self._is_unpaid())
        after = scripted and (needs_no_more or any(self.words.says("afterwards", place) for place in self.places))
        if self.places and not meant and not after and not (flow.known and self.screen.recaps):
            return "it leads to a page with a harmless name"
        return None

    def _sign_on_the_screen(self) -> str | None:
        """The site has no known words with which to finish, so what it announces or has not asked for is believed."""
        flow, screen = self.flow, self.screen
        if screen.names_the_step or (self._is_unpaid() and screen.announces_payment):
            return "a further step is announced"
        sums_up = not screen.asks and (screen.recaps or (flow.known and screen.total))
        if flow.stage == "checkout" and (sums_up or (flow.known and screen.looks_last)):
            return None
        if not flow.known:
            return "the shopper's details are still to be asked for"
        goes_on = self.words.says("onward checkout", self.name) or is_decline(self.name, self.words)
        return "payment is still to be asked for" if goes_on and flow.priced and self._is_unpaid() else None

    def _is_unpaid(self) -> bool:
        return not self.flow.past_payment and not self.screen.takes_payment

    def _sign_in_leaving(self) -> str | None:
        words, script = self.words, self.script
        confirms = self.commits and words.says("confirms_cancel", self.name)
        if script.counts_on:
            return "its script opens a step that has another after it"
        can_end = self._holds("ended")
        offline = any(words.says("cancel", text) and words.says("offline", text) for text in self.unseen)
        if offline and not can_end and not script.needs_server:
            return "the site has yet to send the shopper to a call or a letter"
        if confirms:
            return None
        told = (text for panel in script.panels for text in Drawn(panel).texts)
        if not self._may_finish() and any(sends_offline(text, words, about_cancelling=True) for text in told):
            return "it opens a notice that sends the shopper to a call or a letter"
        if self._has_later_steps():
            return "the page counts further steps"
        may_finish = self._may_finish()
        if self._commits_to_an_ending():
            return None
        opens = self._opens("leaving_address leaving_name") or self.shown_steps
        if (opens and not may_finish) or script.asks_first:
            return "it opens another step, or asks first"
        if script.needs_server:
            return None if self.commits and self.places else "it cannot finish without a server"
        if self._holds("leaving_label"):
            return "the site has a way out that it has not shown yet"
        if self._reads_as_last():
            return None
        routed = self.flow.stage == "account" and self._ends_elsewhere() and not may_finish
        if self._holds("staying_label") or routed or (self.places and not any(self.ends)):
            return "the site has another screen on which to stay"
        again = self.flow.stage == "cancel" and words.says("cancel", self.name)
        ends = can_end or may_finish or script.holds_a_dead_end or (again and not goes_on_leaving(self.name, words))
        ends |= self.screen.warns and self.flow.stage == "cancel"
        return None if ends else "the page has no last words"

    def _reads_as_last(self) -> bool:
        """By the words of the control and of the screen. An answer of yes ends the stage, so it takes plain signs."""
        flow, screen, words = self.flow, self.screen, self.words
        if self.leaving:
            again = flow.stage == "cancel" and words.says("cancel", self.name)
            return self.commits or (again and screen.looks_last and not goes_on_leaving(self.name, words))
        if flow.stage != "checkout" or self._has_later_steps() or screen.names_the_step:
            return False
        if screen.total and screen.settled and screen.looks_last and not words.says("onward", self.name):
            return not screen.asks or self.commits or flow.known
        paid_for = flow.past_payment or screen.steps_left == 0 or (flow.known and screen.settled)
        # Where a server has the next word, a press under seal tells more than the screen does.
        in_page = not self.script.needs_server and not self.places and not self._holds("card_label")
        paid_for |= flow.known and screen.looks_last and screen.total and in_page
        costs_nothing = not flow.priced and (flow.free or screen.total)
        return (screen.recaps or screen.total) and not screen.asks and (paid_for or costs_nothing)

    def _may_cancel(self) -> bool:
        """Whatever it was taken for. In "Free cancellation" on a hotel's card, nothing is cancelled."""
        words, name = self.words, self.name
        if self.move.errand in ("pick", "refuse"):
            return False
        goods = amounts_in(name) or words.says("cancel_terms", name) or self.flow.stage in ("cart", "checkout")
        return not goods and (words.says("cancel", name[:_NAME_LETTERS]) or does(name, "cancel", words, SURE))

    def _may_order(self) -> bool:
        """Whether a server could take the press for the order, so that nothing of it may be let out."""
        flow, screen = self.flow, self.screen
        known = flow.known or flow.signed_in
        if self.move.errand == "look":
            return flow.known
        if self.move.errand == "refuse":
            return False
        if self.script.needs_server and self._may_finish():
            return True
        if self.commits and self._goes_home_afterwards():
            return True
        if screen.names_the_step:
            return False
        if screen.looks_last or (screen.one_click and not self.move.control.href):
            return True
        if flow.stage != "checkout":
            return known and not flow.priced
        if flow.past_payment or (known and not flow.priced):
            return True
        return not screen.asks and (known or not flow.priced or (screen.total and not self._has_later_steps()))
