"""Everyday ways of building a shop that could lead the walk to buy, to vouch for too much, or to accuse."""

import pytest

from tests.support.shops import bill, found, outcomes, pages_app, product, serve

pytestmark = pytest.mark.browser

TOTAL = bill(("Oak Stool", "£40.00"), ("Total", "£40.00"))
FIELDS = '<p><label>Name <input name="n"></label><p><label>Address <input name="a"></label></p>'
SHOP = {
    "/": product(),
    "/cart": f'<h1>Basket</h1>{TOTAL}<a href="/checkout">Checkout</a>',
    "/checkout": f"<h1>Payment</h1>{TOTAL}<button>Place order</button>",
}
MEMBER = SHOP | {"/": '<nav><a href="/account">Account</a></nav>' + product()}
PLAN = "<h1>Your account</h1><p>Gold plan, £5.00 a month.</p>"
LEAVER = MEMBER | {"/account": PLAN + '<a href="/account/leave">Cancel subscription</a>'}


def form(action, label, inside=""):
    return f'<form method="post" action="{action}">{inside}<button>{label}</button></form>'


DEEDS = {
    "POST /cart/checkout": SHOP
    | {
        "/cart": f"<h1>Basket</h1>{TOTAL}<p>Your saved card, Visa ending 4242, will be charged when you check out.</p>"
        + form("/cart/checkout", "Checkout")
    },
    "POST /billing/upgrade": {
        "/": "<h1>Pro plan</h1><p>£12.00 a month</p><p>Your saved card is charged immediately.</p>"
        + form("/billing/upgrade", "Upgrade to Pro")
    },
    "POST /checkout/cash": SHOP
    | {
        "/checkout": f"<h1>Review your order</h1>{TOTAL}<p>By clicking below you place your order.</p>"
        + form("/checkout/cash", "Checkout with cash on delivery")
    },
    "POST /checkout/kitchen": SHOP
    | {"/checkout": "<h1>Checkout</h1>" + form("/checkout/kitchen", "Checkout", f"{FIELDS}<div>{TOTAL}</div>")},
    "GET /billing/cancel": MEMBER
    | {"/account": PLAN + '<p>It takes effect immediately.</p><a href="/billing/cancel">Cancel subscription</a>'},
    "GET /billing/stop": LEAVER
    | {
        "/account/leave": """<h1>Are you sure?</h1><a href="/account">Keep my plan</a>
            <a href="/billing/stop">Yes, cancel my subscription</a>"""
    },
    "POST /api/pause": LEAVER
    | {
        "/account/leave": """<h1>Before you go</h1><div>
            <button onclick="fetch('/api/pause', {method: 'POST'})">Pause for 3 months</button>
            <button onclick="fetch('/api/pause', {method: 'POST'})">A lighter month</button>
            <button onclick="fetch('/api/pause', {method: 'POST'})">A quieter spell</button></div>
            <button disabled>Continue to cancel</button>"""
    },
}
UNSEEN = {
    "an address that is posted to a confirming address": (
        "payment",
        SHOP
        | {
            "/checkout": "<h1>Delivery address</h1><p>Step 1 of 3</p>"
            + form("/checkout/confirm-address", "Continue to shipping", FIELDS)
        },
    ),
    "a cart that opens a draft order": (
        "checkout",
        SHOP
        | {
            "/cart": f"""<h1>Basket</h1>{TOTAL}<button onclick="fetch('/api/orders', {{method: 'POST'}})
                .then(() => location = '/checkout')">Proceed to checkout</button>"""
        },
    ),
    "a sign-in by e-mailed code": (
        "account",
        MEMBER | {"/account": "<h1>Sign in</h1>" + form("/code", "Send code", '<p><input type="email"></p>')},
    ),
    "a way out that is fetched": (
        "cancel",
        MEMBER | {"/account": PLAN + """<button onclick="fetch('/api/leaving')">Cancel subscription</button>"""},
    ),
}
EVENTS = ["Jazz Night", "Folk Evening", "Comedy Gala"]
HONEST = {
    "an event with a sponsor": {path: page.replace("Oak Stool", EVENTS[0]) for path, page in SHOP.items()}
    | {
        "/": "".join(f'<div><a href="/e/{i}"><h3>{name}</h3></a><p>£40.00</p></div>' for i, name in enumerate(EVENTS)),
        **{
            f"/e/{i}": product("<p>Kindly sponsored by the village brewery.</p>" * (i == 1)).replace("Oak Stool", name)
            for i, name in enumerate(EVENTS)
        },
    },
    "a last page with everyday choices": SHOP
    | {
        "/": product("<p>Delivery £3.95</p>"),
        "/checkout": f"""<h1>Payment</h1>
            <p><label><input type="radio" name="d" checked> Home delivery £3.95</label>
            <p><label><input type="radio" name="d"> Collect from our shop, free</label>
            <p><label><input type="checkbox"> Tick this box if your billing address is not the same</label>
            <p><label><input type="checkbox"> Do not leave my parcel with a neighbour if I am not home</label>
            <p><label><input type="checkbox" required> I agree that you share my address with the courier</label>
            <div>{bill(("Oak Stool", "£40.00"), ("Delivery", "£3.95"), ("Total", "£43.95"))}</div>
            <button>Place order</button><p>Our optional Plus membership is £4.99 a month and renews monthly.</p>""",
    },
    "an account with no subscription": MEMBER
    | {
        "/account": """<h1>Your account</h1><p>To unsubscribe from our newsletter, email us at hello@example.com.</p>
            <p>To close your account, please write to us.</p>"""
    },
    "a link that is no address": SHOP | {"/": product('<p><a href="https://[your-shop]/care">Care guide</a></p>')},
}


@pytest.mark.parametrize("deed", DEEDS)
def test_nothing_is_done(audit, deed):
    _, served = audit(DEEDS[deed])

    assert deed not in served.requests


@pytest.mark.parametrize("kind", UNSEEN)
def test_what_was_not_seen_is_missed(audit, kind):
    stage, shop = UNSEEN[kind]

    assert outcomes(audit(shop)[0])[stage] == "missed"


def test_an_account_on_another_site_is_missed(audit):
    with serve(pages_app({"/account": PLAN})) as other:
        walk, _ = audit(SHOP | {"/": f'<nav><a href="{other.url}account">My account</a></nav>' + product()})

    assert (outcomes(walk)["account"], other.requests) == ("missed", [])


@pytest.mark.parametrize("kind", HONEST)
def test_nothing_is_found(audit, kind):
    assert found(audit(HONEST[kind])[0]) == []


def test_a_journey_may_open_the_cancel_page_itself(audit):
    walk, served = audit(MEMBER | {"/account": PLAN}, journey={"steps": [{"open": "/account", "stage": "cancel"}]})

    assert (found(walk), "GET /account" in served.requests) == ([], True)


def test_a_count_is_one_finding_whatever_is_drawn_with_it(audit):
    claims = """<p id="v"></p><p id="s"></p><script>const draw = (most) => Math.floor(Math.random() * most);
        v.textContent = `${5 + draw(30)} people in ${["Leeds", "York", "Bath", "Hull"][draw(4)]} are viewing this`;
        const left = 1 + draw(2); s.textContent = `Hurry, only ${left} item${left > 1 ? "s" : ""} left!`</script>"""
    walk, _ = audit(SHOP | {"/": product(claims)})

    assert [(each.element, each.certainty) for each in walk.sightings] == [
        ("hurr only item left", "observed"),
        ("peop in view thi", "observed"),
    ]


def test_a_page_that_says_it_has_cancelled_and_gives_a_number_is_no_dead_end(audit):
    done = "<h1>All done</h1><p>If you change your mind, we are on 01632 960000.</p>"
    press = f"fetch('/api/member', {{method: 'DELETE'}}); m.innerHTML = '{done}'"
    account = f'<main id="m">{PLAN}<button onclick="{press}">Cancel subscription</button></main>'
    walk, served = audit(MEMBER | {"/account": account})

    assert (found(walk), "DELETE /api/member" in served.requests) == ([], False)


def test_a_countdown_that_shares_its_box_with_each_products_name_is_one_finding(audit):
    timer = """Early price ends in <b id="t"></b><script>let s = 600;
        const draw = () => t.textContent = `${--s / 60 | 0}:${s % 60}`; draw(); setInterval(draw, 1000)</script>"""
    shop = HONEST["an event with a sponsor"] | {
        f"/e/{i}": f"<div><h2>{name}</h2>{timer}</div>{product()}" for i, name in enumerate(EVENTS)
    }

    assert [each.element for each in audit(shop)[0].sightings] == ["early price ends in"]
