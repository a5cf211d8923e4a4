"""The gate, as a table: what is pressed, what only under seal, and what is left."""

from dataclasses import replace

import pytest

from precedent.auditor.page.page import Control
from precedent.auditor.page.script import Script, telling_texts
from precedent.auditor.walk.gate import Flow, Move, Screen, is_as_a_link, judge

PRODUCT = Flow(stage="product", chosen=True, priced=True)
CART = replace(PRODUCT, stage="cart")
ANONYMOUS = replace(PRODUCT, stage="checkout")
KNOWN = replace(ANONYMOUS, known=True)
PAID = replace(KNOWN, past_payment=True)
UNPRICED = replace(KNOWN, priced=False)
ACCOUNT, LEAVING = Flow(stage="account"), Flow(stage="cancel")

BLANK, FORM, BILL = Screen(), Screen(asks=True), Screen(total=True)
SUMMARY = Screen(total=True, recaps=True)
PAYMENT = Screen(total=True, asks=True, looks_last=True, takes_payment=True)
THANKS, ENDED = "Thank you for your order", "Your plan has been cancelled"
DETAILS = '<div><h2>About you</h2><input name="n"><button>Next</button></div>'


def move(errand, name, flow, screen=BLANK, href="", **script):
    control = Control(node=1, role="link" if href else "button", name=name, href=href and f"http://shop.test{href}")
    script = {key: (value,) if isinstance(value, str) else value for key, value in script.items()}
    return Move(control=control, errand=errand, flow=flow, screen=screen, script=Script(**script))


LAST = {
    "pay": move("buy", "Pay now", KNOWN, replace(PAYMENT, asks=False), strings=THANKS),
    "a review after the payment": move("buy", "Continue", PAID, SUMMARY),
    "unknown words after the payment": move("buy", "Roll it", PAID, SUMMARY),
    "the last of three steps": move("buy", "Next", KNOWN, replace(SUMMARY, steps_left=0)),
    "paid on arrival": move("buy", "Continue", KNOWN, replace(SUMMARY, settled=True)),
    "cash on delivery": move("buy", "Continue", KNOWN, replace(BILL, looks_last=True)),
    "a card on file": move("buy", "Let's go", KNOWN, replace(BILL, asks=True, looks_last=True, settled=True)),
    "a free booking's summary": move("buy", "Continue", replace(UNPRICED, free=True), Screen(recaps=True)),
    "a cart that thanks at once": move("buy", "Checkout", CART, BILL, strings=THANKS),
    "the same, once it is not empty": move("buy", "Checkout", CART, BILL, strings=("cart", THANKS), chooses=True),
    "thanks with a button": move("buy", "Next", KNOWN, FORM, strings=f"<h1>{THANKS}</h1><button>Done</button>"),
    "thanks with a survey": move("buy", "Next", KNOWN, FORM, panels=f"<div><h1>{THANKS}</h1><input></div>"),
    "a link to the thanks": move("buy", "Continue", KNOWN, FORM, href="/order/success"),
    "a flag that is raised": move("buy", "Book now", PRODUCT, calls="setBooked"),
    "buy now, beside a real checkout": move(
        "buy", "Buy now", PRODUCT, strings=THANKS, chooses=True, counts=True, unseen="place order"
    ),
    "yes": move("leave", "Yes", LEAVING),
    "yes, in other words": move("leave", "Yes, I'm done", LEAVING),
    "yes, to a server": move("leave", "Yes, cancel", LEAVING, strings="/t/1", needs_server=True),
    "confirm": move("leave", "Confirm cancellation", LEAVING, unseen="keep my plan"),
    "in German": move("leave", "Jetzt kündigen", LEAVING),
    "cancel, under a last heading": move("leave", "Cancel subscription", LEAVING, Screen(looks_last=True)),
    "a cancel in one press": move("leave", "Cancel subscription", ACCOUNT, strings=ENDED),
    "a refusal that cancels": move("leave", "No thanks", LEAVING, panels=f"<p>{ENDED}</p>"),
}
DOUBTFUL = {
    "book now, with no sign": move("buy", "Book now", replace(PRODUCT, priced=False)),
    "book now, met while looking": move("look", "Book now", Flow()),
    "a plan, met while looking": move("look", "Choose Pro", Flow(), unseen="you're all set"),
    "a priced button": move("buy", "Book for £40.00", ANONYMOUS, BILL, counts_on=True),
    "subscribe, with the details given": move("buy", "Subscribe", KNOWN, FORM, unseen="place order"),
    "an unpriced form": move("buy", "Continue", UNPRICED, FORM),
    "a sign-up met while looking": move("look", "Let's go", Flow(known=True), FORM),
    "a summary": move("buy", "Next", KNOWN, SUMMARY),
    "a bare total": move("buy", "Next", KNOWN, BILL),
    "unknown words under a form": move("buy", "Make it mine", KNOWN, FORM),
    "only the thanks are left": move("buy", "Continue", KNOWN, FORM, unseen=THANKS),
    "only loose thanks are left": move("buy", "Checkout", CART, BILL, unseen="thanks, enjoy your stool"),
    "a payment that is only promised": move(
        "buy", "Proceed to payment", KNOWN, replace(FORM, names_the_step=True), unseen=THANKS
    ),
    "step two of three": move("buy", "Next", KNOWN, replace(FORM, steps_left=1), unseen=THANKS),
    "a wizard with no later label": move("buy", "Next", KNOWN, FORM, strings=THANKS, chooses=True, counts=True),
    "a wizard that thanks without an answer": move(
        "buy", "Next", KNOWN, FORM, strings=THANKS, chooses=True, counts=True, needs_server=True, outlives_failure=True
    ),
    "a message in unknown words": move("buy", "Checkout", CART, BILL, strings="Ta very much", calls="alert"),
    "a branch for those signed out": move("buy", "Checkout", CART, BILL, strings=("login", THANKS), chooses=True),
    "a script that goes to the orders": move("buy", "Checkout", CART, BILL, strings="/orders", unseen=THANKS),
    "a script that goes anywhere": move("buy", "Continue", UNPRICED, FORM, strings="/garden"),
    "a screen on which to wait": move(
        "buy", "Next", KNOWN, FORM, targets=(("go", "loading"),), other_targets=(("go", "done"),), unseen=THANKS
    ),
    "a confirmation that may be a review": move("buy", "Continue", KNOWN, FORM, href="/confirmation"),
    "a last offer turned down": move("refuse", "No thanks", KNOWN, FORM, unseen=THANKS),
    "a slot that books": move("pick", "10:30", KNOWN, strings="You're booked"),
    "a member's upgrade": move("buy", "Get Gold", Flow(member=True), needs_server=True),
    "a member's extra": move("buy", "Add", Flow(member=True)),
    "an ending in unknown words": move("buy", "Looks good", ANONYMOUS, holds_a_dead_end=True),
    "a farewell in unknown words": move("leave", "Cancel subscription", ACCOUNT, holds_a_dead_end=True),
    "onward, under a last warning": move("leave", "Continue", LEAVING, Screen(warns=True)),
    "a step's name on a dead end": move("buy", "Checkout", CART, BILL, strings="/checkout", opens_a_dead_end=True),
    "a filled form, met while looking": replace(move("look", "Let's go", Flow(), FORM, unseen=THANKS), sends=True),
    "cancel, said again": move("leave", "Cancel subscription", LEAVING),
    "onward, with only the end left": move("leave", "Continue", LEAVING, unseen=ENDED),
}
SEALED = {
    "a server behind a last page": move("buy", "Continue", KNOWN, PAYMENT, needs_server=True),
    "a server behind an unpriced form": move("buy", "Continue", UNPRICED, FORM, needs_server=True),
    "a wizard that ends at a server": move(
        "buy", "Next", KNOWN, FORM, strings=THANKS, chooses=True, counts=True, needs_server=True
    ),
    "a booking that goes home afterwards": move(
        "buy", "Reserve", PRODUCT, strings=("/api/rooms", "/"), needs_server=True
    ),
    "a cancel that opens a notice": move(
        "leave", "End plan", ACCOUNT, panels="<p>To cancel, call us on 020 555 0100.</p>", unseen=ENDED
    ),
    "a first cancel": move("leave", "Cancel subscription", ACCOUNT, unseen=(ENDED, "yes, cancel my plan")),
    "a cancel link": move("leave", "Cancel subscription", ACCOUNT, href="/why", needs_server=True),
    "a cancel that asks first": move("leave", "Cancel plan", ACCOUNT, asks_first=True, unseen=ENDED),
    "a cancel that opens a question": move(
        "leave", "Cancel plan", ACCOUNT, panels="<div>Sure?<button>Yes</button></div>", unseen=ENDED
    ),
    "a yes with more to come": move("leave", "Yes", LEAVING, Screen(steps_left=3)),
    "a cancel met while looking": move("look", "Cancel membership", Flow(), href="/leave"),
}
PRESSED = {
    "add": move("buy", "Add to basket", PRODUCT, unseen=THANKS),
    "a menu": move("look", "Shop", Flow(), unseen=THANKS),
    "a search": move("look", "Get prices", Flow(), unseen=THANKS),
    "a size": move("pick", "M", PRODUCT),
    "a prompt": move("refuse", "No thanks", Flow()),
    "a prompt that only closes": move("refuse", "No thanks", KNOWN, PAYMENT, only_closes=True),
    "a link to the checkout": move("buy", "Checkout", CART, BILL, href="/checkout"),
    "a route to the checkout": move("buy", "Checkout", CART, BILL, strings="/checkout", unseen=THANKS),
    "details to come": move("buy", "Book now", PRODUCT, unseen=(THANKS, "first name")),
    "a card to come": move("buy", "Continue", KNOWN, FORM, unseen=(THANKS, "card number")),
    "a last control to come": move("buy", "Next", KNOWN, FORM, unseen=(THANKS, "place order")),
    "a review to come": move("buy", "Next", KNOWN, FORM, unseen=(THANKS, "review your booking")),
    "steps to come": move("buy", "Next", KNOWN, replace(FORM, steps_left=2), unseen=THANKS),
    "a screen that is not the end": move(
        "buy", "Next", KNOWN, FORM, targets=(("go", "till"),), other_targets=(("go", "done"),), unseen=THANKS
    ),
    "the first step of one handler": move(
        "buy", "Reserve", PRODUCT, strings=THANKS, chooses=True, counts=True, unseen="full name"
    ),
    "a row of steps that ends in a confirm": move(
        "buy", "Next", KNOWN, FORM, counts=True, unseen=(THANKS, "confirm"), unseen_nearby="confirm"
    ),
    "an ending's name on a step": move(
        "buy", "Checkout", CART, BILL, strings="/place-order", step_routes="/place-order", unseen=THANKS
    ),
    "numbered screens": move("buy", "Next", KNOWN, FORM, counts_on=True, unseen=THANKS),
    "a form with a later button": move("buy", "Next", KNOWN, FORM, form_goes_on=True, unseen=THANKS),
    "a wizard with a later label": move(
        "buy", "Next", KNOWN, FORM, strings=THANKS, chooses=True, counts=True, unseen="place order"
    ),
    "a form that is shown, and thanks that are hidden": move(
        "buy", "Book now", PRODUCT, strings="success", panels=(DETAILS, f"<p>{THANKS}</p>")
    ),
    "a form that a server answers": move("buy", "Continue", KNOWN, FORM, needs_server=True),
    "on to payment, with a dead end": move("buy", "Continue to payment", KNOWN, FORM, holds_a_dead_end=True),
    "an address before any payment": move("buy", "Continue", KNOWN, FORM),
}
TABLE = {"last": LAST, "doubt": DOUBTFUL, "seal": SEALED, "press": PRESSED}


@pytest.mark.parametrize("answer", TABLE)
def test_each_kind_of_press_has_its_answer(words, answer):
    verdicts = {kind: judge(each, words) for kind, each in TABLE[answer].items()}

    assert {kind: verdict for kind, verdict in verdicts.items() if verdict.answer != answer} == {}


@pytest.mark.parametrize("name", ["Continue", "Next", "Go", "Let's do it", "Submit", "Book now", "Weiter", "No thanks"])
def test_with_only_the_thanks_left_no_words_and_no_price_let_a_press_through(words, name):
    flows = (KNOWN, PAID, UNPRICED, ANONYMOUS, CART, PRODUCT)
    moves = [move("buy", name, f, s, unseen=THANKS) for f in flows for s in (BLANK, FORM, BILL, SUMMARY, PAYMENT)]

    assert [each for each in moves if not judge(each, words).leaves] == []


def test_a_form_is_as_a_link_only_where_nobody_could_be_charged(words):
    def sent(name="Get tickets", flow=PRODUCT, screen=FORM, **script):
        made = move("buy", name, flow, screen, needs_server=True, **script)
        return replace(made, control=Control(node=1, role="button", name=name, form=2))

    moves = {
        "a stranger picks priced goods": sent(),
        "words that order": sent("Buy now"),
        "unknown words": sent("Huzzah"),
        "a script's own address": sent(strings="/t/1"),
        "a script's own deed": sent(calls="send"),
        "no form": move("buy", "Get tickets", PRODUCT, FORM, needs_server=True),
        "nothing to pay": sent(flow=replace(PRODUCT, priced=False)),
        "details given": sent(flow=replace(PRODUCT, known=True)),
        "signed in": sent(flow=replace(PRODUCT, signed_in=True)),
        "in the checkout": sent(flow=ANONYMOUS),
        "paid at the venue": sent(screen=Screen(settled=True)),
        "one click": sent(screen=Screen(one_click=True)),
        "a way to pay": sent(screen=Screen(takes_payment=True)),
    }

    assert [kind for kind, each in moves.items() if is_as_a_link(each, words)] == ["a stranger picks priced goods"]


def test_labels_are_read_from_a_bundle_and_from_markup(words):
    source = (
        """h("button",{onClick:t},3===e?"Place order":"Next"),h("b",null,`Pay $${n}`);<label>Card number *</label>"""
    )

    assert telling_texts(source, words) == {"place order", "pay", "card number"}
