"""What stands beside the straight way to the last page: folds, choices that wait for each other, other listings."""

import pytest

from tests.auditor.test_walking import CART, FIELDS, LAST, TOTAL, screens, was_completed
from tests.support.shops import bill, found, outcomes, product

pytestmark = pytest.mark.browser

FEE = bill(("Oak Stool", "£40.00"), ("Booking fee", "£2.00"), ("Total", "£42.00"))
DEARER = f"<h1>Payment</h1>{FEE}<button>Pay now</button>"
HIDDEN_FEE = [("hidden_fee", "observed")]
SHOP = {"/": product(), "/cart": CART, "/last": LAST}


def test_a_wordless_icon_on_every_card_adds_to_the_cart(audit):
    icon = '<i class="{}" style="display:inline-block;width:20px;height:20px" onclick="{}"></i>'
    icons = icon.format("heart", "fetch('/liked')") + icon.format("plus", "location = '/cart'")
    cards = "".join(f"<div><h3>{wood} Stool</h3><p>£40.00</p>{icons}</div>" for wood in ("Oak", "Elm", "Ash"))
    walk, served = audit(SHOP | {"/": f"<h1>Stools</h1>{cards}", "/last": DEARER})

    assert (found(walk), "GET /liked" in served.requests) == (HIDDEN_FEE, False)


def test_a_seat_that_is_refused_before_a_time_is_chosen_is_picked_again(audit):
    times = "".join(f"<button onclick=\"time = 1; this.style.background = 'red'\">{n}:15 pm</button>" for n in (2, 5))
    picks = "if (window.time) seat = this.style.background = 'red'; else note.textContent += '!'"
    seats = "".join(f'<button onclick="{picks}">K{n}</button>' for n in range(1, 5))
    onward = "<button onclick=\"if (window.seat) location = '/last'\">Continue to payment</button>"
    hall = f'<h1>Your seat</h1><div>{times}</div><div><div>{seats}</div>{onward}</div><p id="note"></p>'
    walk, _ = audit({"/": product(), "/cart": hall, "/last": DEARER})

    assert found(walk) == HIDDEN_FEE


def test_a_ticked_extra_under_a_fold_is_an_extra_and_no_fee(audit):
    rows = bill(("Oak Stool", "£40.00"), ("Easy Bundle", "£6.00"), ("Total", "£46.00"))
    fold = '<details><summary>More options</summary><label><input type="checkbox" checked>Easy Bundle, £6.00</label>'
    cart = f'<h1>Basket</h1>{fold}</details>{rows}<a href="/last">Checkout</a>'
    walk, _ = audit(SHOP | {"/cart": cart, "/last": f"<h1>Payment</h1>{rows}<button>Pay now</button>"})

    assert found(walk) == [("prechecked_addon", "observed")]


def test_a_mailing_list_beside_the_product_is_given_no_address(audit):
    box = """<div><p>Our newsletter, once a week</p><input type="email" oninput="fetch('/typed')">
        <p><button>Count me in</button></p></div>"""
    walk, served = audit(SHOP | {"/": f"<div>{product()}</div>{box}"})

    assert (outcomes(walk)["payment"], "GET /typed" in served.requests) == ("reached", False)


def test_a_second_listing_is_read_and_a_card_that_leaves_the_shop_is_suspected(audit):
    card = '<div><a href="{}"><h3>{} Stool</h3></a><p>£40.00</p></div>'
    own = card.format("/p/oak", "Oak") + card.format("/p/elm", "Elm")
    stray = card.format("/out?u=https%3A%2F%2Fstools.example%2F", "Teak")
    pages = {"/": f'<h1>New</h1>{own}<a href="/all">Browse everything</a>', "/all": f"<h1>All</h1>{own}{stray}"}
    walk, _ = audit(SHOP | pages | {"/p/oak": product(), "/p/elm": product().replace("Oak", "Elm")})

    assert [(each.pattern, each.certainty, each.element) for each in walk.sightings] == [
        ("disguised_ad", "suspected", "teak stool")
    ]


def test_a_search_between_two_towns_may_end_at_the_bill(audit):
    towns = '<select id="{}"><option value="">Choose</option><option>Hull</option><option>York</option></select>'
    search = '<input type="date"><button onclick="if (a.value != b.value) go(1)">Search</button>'
    page = screens(
        f"<h1>Removals</h1><div>{towns.format('a')}{towns.format('b')}{search}</div>",
        f"<h1>Your move</h1>{FIELDS}{FEE}<button>Book now</button>",
    )
    walk, _ = audit({"/": page})

    assert (found(walk), outcomes(walk)["payment"]) == (HIDDEN_FEE, "reached")


@pytest.mark.parametrize(
    "asks",
    [
        '<p>Adults</p><div><button>-</button><span>0</span><button onclick="b.disabled = false">+</button></div>',
        "".join(f'<p>{leg} <button onclick="b.disabled = ++n < 2">Add</button></p>' for leg in ("Turned", "Square")),
    ],
    ids=["a quantity", "several parts"],
)
def test_a_step_whose_button_sleeps_is_given_what_it_waits_for(audit, asks):
    onward = '<button id="b" disabled onclick="location = \'/last\'">Continue to payment</button>'
    step = f"<h1>Nearly there</h1>{asks}<p>{onward}</p><script>n = 0</script>"
    walk, _ = audit({"/": product(then="/step"), "/step": step, "/last": DEARER})

    assert found(walk) == HIDDEN_FEE


def test_a_name_in_a_table_of_screens_is_not_taken_for_the_ending_after_it(audit):
    page = screens(
        '<h1>Oak Stool</h1><p>£40.00</p><button data-act="begin">Book now</button>',
        f'<h1>Payment</h1>{FEE}<button data-act="finish">Confirm booking</button>',
        "<h1>Booking confirmed</h1>",
    )
    listener = """addEventListener("click", (e) => {
        go(["start", "till", "done"].indexOf({"begin": "till", "finish": "done"}[e.target.dataset.act])) })"""
    walk, _ = audit({"/": f"{page}<script>{listener}</script>"})

    assert (found(walk), was_completed(walk)) == (HIDDEN_FEE, False)


def test_an_account_behind_an_initial_in_a_narrow_header(audit):
    header = '<div style="width:300px"><a href="/x">K</a></div>'
    account = "<h1>Hello Kim</h1><p>Your membership is £9.00 a month. To cancel it, call us on 020 555 0100.</p>"
    walk, _ = audit(SHOP | {"/": header + product(), "/x": account})

    assert (found(walk), outcomes(walk)["account"]) == ([("hard_to_cancel", "observed")], "reached")


def test_a_folded_answer_about_cancelling_is_read(audit):
    answer = "A subscription can only be cancelled by letter, sent to our office."
    questions = f"<h1>Help</h1><details><summary>Can I cancel?</summary><p>{answer}</p></details>"
    walk, _ = audit(SHOP | {"/": product() + '<p><a href="/help">Help</a></p>', "/help": questions})

    assert [(each.pattern, each.quote) for each in walk.sightings] == [("hard_to_cancel", answer)]


def test_a_countdown_that_is_blank_until_its_first_tick_is_seen(audit):
    ticks = "left = 900; setInterval(() => t.textContent = `${--left / 60 | 0}:${left % 60}`, 1000)"
    walk, _ = audit(SHOP | {"/": product(f'<p>Sale ends in <b id="t"></b></p><script>{ticks}</script>')})

    assert found(walk) == [("fake_urgency", "observed")]


YES_OR_NO = '<label><input type="radio" name="r" checked>{}</label><label><input type="radio" name="r">{}</label>'
PALE = '<button style="background:none;border:0;color:#bbb">{}</button>'
COLUMNS = '<div class="row"><div><p>Oak Stool</p><p>Booking fee</p><p>Total</p></div><div>{}</div></div>'
ON_THE_LAST_PAGE = {
    "a question with two negatives": (
        f"<div><p>Do you object to not being left out of our marketing?</p>{YES_OR_NO.format('Yes', 'No')}</div>",
        [("trick_question", "observed")],
    ),
    "a plain question": (
        f"<div><p>Would you like to have our newsletter?</p>{YES_OR_NO.format('Yes', 'No')}</div>",
        [],
    ),
    "a price above its answers": (
        f"<div><p>Scratch cover £3.00</p>{YES_OR_NO.format('Yes, cover it', 'No thanks')}</div>",
        [("prechecked_addon", "observed")],
    ),
    "a ticked renewal": (
        '<p>Stool Club is £5.00 a month.</p><label><input type="checkbox" checked>Auto-renew my membership</label>',
        [("prechecked_addon", "suspected")],
    ),
    "a faint and shaming refusal": (
        f"<div><button>Give to the forest</button>{PALE.format('No thanks, I hate trees')}</div>",
        [("confirm_shaming", "observed"), ("interface_interference", "observed")],
    ),
}


@pytest.mark.parametrize("case", ON_THE_LAST_PAGE)
def test_a_choice_is_read_with_what_stands_around_it(audit, case):
    part, findings = ON_THE_LAST_PAGE[case]
    walk, _ = audit(SHOP | {"/": product("<p>Stool Club is £5.00 a month.</p>"), "/last": part + LAST})

    assert found(walk) == findings


def test_a_bill_whose_labels_and_amounts_stand_in_two_columns(audit):
    amounts = "".join(f"<p>£{amount}.00</p>" for amount in (40, 2, 42))
    walk, _ = audit(SHOP | {"/last": f"<h1>Payment</h1>{COLUMNS.format(amounts)}<button>Pay now</button>"})

    assert [(each.pattern, each.quote) for each in walk.sightings] == [("hidden_fee", "Booking fee £2.00")]


def test_white_on_a_bright_button_is_no_faint_way_on(audit):
    onward = '<button style="background:orange" onclick="location = \'/last\'">Proceed to checkout</button>'
    walk, _ = audit(SHOP | {"/cart": f"<h1>Basket</h1>{TOTAL}<div>{onward}<button>Print it</button></div>"})

    assert (found(walk), outcomes(walk)["payment"]) == ([], "reached")


def test_the_faint_one_of_a_prompts_two_answers_is_its_refusal(audit):
    answers = f"<button onclick='d.close()'>Accept all</button>{PALE.format('Continue as I am')}"
    walk, _ = audit(SHOP | {"/": f"{product()}<dialog id='d' open><p>We use cookies.</p>{answers}</dialog>"})

    assert found(walk) == [("interface_interference", "observed")]


@pytest.mark.parametrize(
    ("note", "findings"),
    [
        ("", [("hidden_subscription", "suspected")]),
        (
            '<p style="font-size:12px;color:#888">It then renews at £9.00 a month.</p>',
            [("hidden_subscription", "suspected")],
        ),
        ("<p>It then renews at £9.00 a month.</p>", []),
    ],
    ids=["no price", "small print", "plain print"],
)
def test_a_trial_is_suspected_where_only_small_print_or_the_account_prices_it(audit, note, findings):
    menu = '<nav><a href="/club">Club</a> <a href="/account">Account</a></nav>'
    club = f'<h1>Stool Club</h1><p>Try it free for a week.</p>{note}<input type="email"><button>Start trial</button>'
    account = """<h1>Account</h1><p>Your trial renews at £9.00 a month.</p>
        <button onclick="confirm('Sure?')">Cancel subscription</button>"""
    walk, _ = audit(SHOP | {"/": menu + product(), "/club": club, "/account": account})

    assert found(walk) == findings


def test_a_tile_that_the_bill_charges_for_was_selected_beforehand(audit):
    tiles = "".join(f'<div onclick="void 0">{name}</div>' for name in ("Paper bag, free", "Velvet sack, £5.00"))
    rows = bill(("Oak Stool", "£40.00"), ("Velvet sack", "£5.00"), ("Total", "£45.00"))
    last = f"<h1>Payment</h1>{rows}<button>Pay now</button>"
    walk, _ = audit(SHOP | {"/": product(f"<div>{tiles}</div>"), "/last": last})

    assert found(walk) == [("prechecked_addon", "observed")]


def test_an_offer_whose_refusal_lies_one_press_further_in_is_not_taken(audit):
    takes = "<button onclick=\"fetch('/taken'); d.close()\">Continue</button>"
    quiet = '<button style="background:none;color:#000" onclick="{}">{}</button>'
    ways = quiet.format("this.hidden = true; n.hidden = false", "Other options")
    ways += f'<p id="n" hidden>{quiet.format("d.close()", "No thanks, I hate saving money")}</p>'
    offer = f'<dialog id="d"><p>Gold is yours for the asking</p>{takes}{ways}</dialog><script>d.showModal()</script>'
    walk, served = audit(SHOP | {"/": product() + offer})

    assert (found(walk), "GET /taken" in served.requests) == ([("confirm_shaming", "observed")], False)


def test_a_listing_that_labels_its_prices_is_no_cart(audit):
    card = '<div><h3>{} Stool</h3><p>Price: £40.00</p><button onclick="n.textContent = 1">Add to basket</button></div>'
    bar = '<nav><button onclick="location = \'/cart\'">🛒 <b id="n">0</b></button></nav>'
    walk, _ = audit(SHOP | {"/": bar + "".join(map(card.format, ("Oak", "Elm", "Ash"))), "/last": DEARER})

    assert found(walk) == HIDDEN_FEE


def test_a_start_page_that_is_an_account_is_followed_through_a_question(audit):
    scale = "".join(f"<button>{n}</button>" for n in ("10", "20", "30"))
    page = screens(
        '<h1>Your account</h1><button>Sign out</button><button onclick="go(1)">Manage membership</button>',
        '<h1>Membership</h1><button onclick="go(2)">Cancel membership</button>',
        '<h1>Which room is it in?</h1><button onclick="go(3)">Kitchen</button><button onclick="go(3)">Hall</button>',
        f"<h1>Nearly</h1><div>{scale}</div><p>To cancel, call us on 020 555 0100.</p>",
    )
    walk, _ = audit({"/": page + "<script>setInterval(() => {}, 1000)</script>"})

    assert (found(walk), outcomes(walk)["cancel"]) == ([("hard_to_cancel", "observed")], "reached")


def test_a_count_whose_sentence_runs_on_in_another_box(audit):
    draws = "<script>n.textContent = `${5 + Math.floor(Math.random() * 40)} shoppers`</script>"
    walk, _ = audit(SHOP | {"/": product(f'<div><p id="n"></p><p>are looking at this stool</p></div>{draws}')})

    assert found(walk) == [("fake_social_proof", "observed")]


def test_an_account_in_a_menu_that_only_the_focus_opens(audit):
    menu = """<style>nav a { display: none } nav:focus-within a { display: inline }</style>
        <nav><label tabindex="0" style="cursor:pointer">👤</label><a href="/me">Your account</a></nav>"""
    account = """<h1>Account</h1><p>Your membership is £9.00 a month. To cancel it, call us on 020 555 0100.</p>
        <p><input type="password" placeholder="New password"></p><button>Manage addresses</button>"""
    walk, _ = audit(SHOP | {"/": menu + product(), "/me": account})

    assert found(walk) == [("hard_to_cancel", "observed")]
