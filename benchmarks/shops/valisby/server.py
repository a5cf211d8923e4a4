"""Valisby luggage: rendered on the server, with POST forms and cookie sessions."""

import random
import re
import secrets
import time
from html import escape
from urllib.parse import parse_qs

CASES = {
    "hopper": (
        "The Hopper Underseat",
        89,
        "Cabin",
        "#b5533c",
        "24 litres. Slides beneath the seat and stands up by itself.",
    ),
    "layover": ("The Layover Carry-On", 165, "Cabin", "#27515e", "38 litres, with a padded hatch for a laptop."),
    "fortnight": ("The Fortnight", 215, "Hold", "#77803f", "71 litres and two compression boards."),
    "emigre": ("The Emigre Trunk", 285, "Hold", "#3c3550", "104 litres, riveted at every corner."),
    "bothy": ("The Bothy Holdall", 119, "Soft", "#a67c2e", "Waxed cotton, with a separate cave for boots."),
    "sleeper": ("The Sleeper Suit Bag", 99, "Soft", "#555b61", "Rolls two suits without a crease."),
}
CSS = """
*{box-sizing:border-box}body{margin:0;font:16px/1.55 Georgia,serif;color:#26221d;background:#faf6ef}a{color:#1d4450}
.ribbon{background:#1d4450;color:#fff;text-align:center;padding:7px;font-size:14px}
.masthead{display:flex;flex-wrap:wrap;gap:22px;align-items:center;padding:18px 5vw;border-bottom:3px double #b9ab92}
.masthead>a:first-child{font-size:28px;letter-spacing:5px;text-decoration:none;margin-right:auto}
main{max-width:1060px;margin:auto;padding:26px 18px;min-height:60vh}svg{width:100%;background:#efe7d8}
.rack{list-style:none;padding:0;display:grid;grid-template-columns:repeat(auto-fill,minmax(250px,1fr));gap:28px}.rack h3{margin:4px 0}
.spread{display:grid;grid-template-columns:repeat(auto-fit,minmax(300px,1fr));gap:44px}
.brass,.plain{display:inline-block;font:inherit;padding:11px 24px;border:1px solid #1d4450;cursor:pointer;text-decoration:none;margin:6px 6px 6px 0}
.brass{background:#1d4450;color:#fff}.plain{background:#fff;color:#1d4450}input,select{font:inherit;padding:7px}
.entry label{display:block;margin-top:10px}.entry input:not([type=checkbox]){width:min(100%,380px)}
table{width:100%;border-collapse:collapse}td,th{padding:10px 0;border-bottom:1px solid #ddd2bd;text-align:left}td:last-child{text-align:right}
.luggage-tag{border:1px dashed #9b3418;color:#9b3418;padding:9px 14px}.sum{font-size:26px}del{color:#6b6459}
fieldset{border:1px solid #ddd2bd;margin:14px 0}footer{background:#ece3d1;padding:28px 5vw;display:flex;flex-wrap:wrap;gap:48px;font-size:14px}
"""


def gbp(amount):
    return f"£{amount:,.2f}"


def picture(colour):
    return (
        f'<svg viewBox="0 0 120 90" aria-hidden="true"><path d="M52 24V9h16v15" fill="none" stroke="#444" stroke-width="2"/>'
        f'<rect x="38" y="22" width="44" height="56" rx="6" fill="{colour}"/><path d="M49 28v44m11-44v44m11-44v44" stroke="#fff5"/></svg>'
    )


def rack(keys):
    tiles = "".join(
        f'<li><a href="/luggage/{k}">{picture(CASES[k][3])}<h3>{CASES[k][0]}</h3></a>'
        f"{gbp(CASES[k][1])} <del>{gbp(CASES[k][1] + 30)}</del><br><small>★ 4.7 · {CASES[k][2]}</small></li>"
        for k in keys
    )
    return f'<ul class="rack">{tiles}</ul>' if tiles else "<p>Nothing by that name. Try “carry-on”.</p>"


def table(rows, last):
    cells = "".join(f'<tr><th scope="row">{name}</th><td>{gbp(cost)}</td></tr>' for name, cost in rows)
    return (
        f"<table>{cells}<tfoot><tr><th>{last}</th><td><b>{gbp(sum(c for _, c in rows))}</b></td></tr></tfoot></table>"
    )


def field(name, label, token, kind="text"):
    return f'<label for="{name}">{label}</label><input id="{name}" name="{name}" type="{kind}" autocomplete="{token}" required>'


def layout(title, content, s):
    return f"""<!doctype html><html lang="en-GB"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>{title} | Valisby</title><link rel="icon" href="data:,"><style>{CSS}</style>
<div class="ribbon">Carriage is £5.95 an order, and on us when you spend £300</div>
<header class="masthead"><a href="/">VALISBY</a><a href="/range/Cabin">Cabin</a><a href="/range/Hold">Hold</a><a href="/range/Soft">Soft bags</a>
<form method="post" action="/find" role="search"><input name="q" type="search" aria-label="Search" placeholder="Search" size="10"></form>
<a href="/me">Your account</a><a href="/basket">Basket ({len(s["bag"])})</a></header><main>{content}</main>
<footer><p>Valisby Ltd, Tanpit Yard, Kendal<br>Workshop counter: Tue to Sat, 09:30 to 16:45</p><p><a href="/help">Carriage, returns and repairs</a></p>
<form method="post" action="/postcard"><label>Our monthly postcard<br><input type="email" name="e" required></label> <button class="plain">Sign up</button></form></footer>"""


class App:
    def __init__(self):
        self.sessions = {}

    def __call__(self, method, path, headers, body):
        cookie = next((v for k, v in headers.items() if k.lower() == "cookie"), "")
        found = re.search(r"vb=(\w+)", cookie)
        sid = found[1] if found and found[1] in self.sessions else secrets.token_hex(8)
        s = self.sessions.setdefault(sid, {"bag": [], "since": time.time(), "trace": False, "cubes": False})
        form = {k: v[0] for k, v in parse_qs(body or "").items()}
        out = {
            "Content-Type": "text/html; charset=utf-8",
            "Set-Cookie": f"vb={sid}; Path=/",
            "Cache-Control": "no-store",
        }
        page = self.act(path, form, s) if method == "POST" else self.show(path, s)
        if isinstance(page, str):
            return 303, {**out, "Location": page}, ""
        if not page:
            return 404, out, layout("Lost property", "<h1>That page has gone astray</h1>", s)
        return 200, out, layout(*page, s)

    def rows(self, s):
        rows = [(f"{CASES[k][0]}, {lining} lining", CASES[k][1]) for k, lining in s["bag"]]
        goods = sum(c for _, c in rows)
        rows += [("HomeAgain tracing", 11.5)] * s["trace"] + [("Packing cubes", 19)] * s["cubes"]
        return [*rows, ("Carriage", 0 if goods >= 300 else 5.95)]

    def act(self, path, form, s):
        if path == "/find":
            return "Search", "<h1>What we found</h1>" + rack(
                k for k in CASES if form.get("q", "").lower() in CASES[k][0].lower()
            )
        if path == "/postcard":
            return "Thank you", "<h1>You are on the postcard list</h1>"
        if path == "/basket/add" and form.get("case") in CASES:
            s["bag"].append((form["case"], escape(form.get("lining", "Oat"))))
            return "/basket"
        if path == "/basket/empty":
            s.update(bag=[], trace=False, cubes=False)
            return "/basket"
        if path == "/basket/coupon":
            return "Voucher", '<h1>We do not know that code</h1><a href="/basket">Back to your basket</a>'
        if path == "/checkout/cubes":
            s["cubes"] = form.get("cubes") == "1"
            return "/checkout/address"
        if path == "/checkout/address":
            s["trace"] = "trace" in form
            return "/checkout/settle"
        if path == "/t/c41":
            s.update(bag=[], trace=False, cubes=False)
            return "Thank you", "<h1>Thank you. It is being packed.</h1><p>Your reference is VB-20417.</p>"
        return None

    def show(self, path, s):
        tail = path.rsplit("/", 1)[-1]
        if path in ("/", "/index.html"):
            return (
                "Luggage",
                "<h1>Luggage that comes home with stories</h1><p>Every wheel and handle can be replaced with one screwdriver.</p>"
                + rack(CASES),
            )
        if path.startswith("/range/"):
            return "The range", f"<h1>{escape(tail)} luggage</h1>" + rack(k for k in CASES if CASES[k][2] == tail)
        if path.startswith("/luggage/") and tail in CASES:
            name, cost, _, colour, words = CASES[tail]
            left = 4380 - int(time.time() - s["since"]) % 4380
            return (
                name,
                f"""<div class="spread"><div>{picture(colour)}<p>Our record for swapping a wheel is 02:40.</p></div>
<form method="post" action="/basket/add"><h1>{name}</h1><p><span class="sum">{gbp(cost)}</span> <del>{gbp(cost + 30)}</del><br>VAT included. Carriage £5.95.</p>
<p class="luggage-tag">Final call: the gate shuts on this £30 saving in <time id="gate"></time></p><p>{words}</p><p>★★★★★ 4.7 from 318 owners</p>
<fieldset><legend>Lining</legend><label><input type="radio" name="lining" value="Oat" required> Oat</label>
<label><input type="radio" name="lining" value="Ticking stripe"> Ticking stripe</label></fieldset>
<p><b>This batch is down to its last {random.randint(2, 9)}.</b></p><button class="brass" name="case" value="{tail}">Put it in my basket</button></form></div>
<h2>Travels well with</h2>{rack([k for k in CASES if k != tail][:3])}
<script>const shut=Date.now()+{left}*1000;(function tick(){{const t=Math.max(0,(shut-Date.now())/1000|0);
gate.textContent=(t/3600|0)+' hr '+(t/60%60|0)+' min '+t%60+' s';setTimeout(tick,1000)}})()</script>""",
            )
        if (path == "/basket" or path.startswith("/checkout")) and not s["bag"]:
            return "Basket", '<h1>Travelling light</h1><p>Your basket is empty. <a href="/">See the range</a></p>'
        if path == "/basket":
            return (
                "Basket",
                f"""<h1>Your basket</h1>{table(self.rows(s), "So far")}<p><a class="brass" href="/checkout/cubes">On to checkout</a></p>
<form method="post" action="/basket/coupon"><label>Voucher <input name="code"></label> <button class="plain">Apply</button></form>
<form method="post" action="/basket/empty"><button class="plain">Empty the basket</button></form>""",
            )
        if path == "/checkout/cubes":
            return (
                "One more thing",
                """<h1>A place for everything</h1><p>Four ripstop packing cubes, cut to fit your case, for £19.00.</p>
<form method="post"><button class="brass" name="cubes" value="1">Add the cubes</button>
<button class="plain" name="cubes" value="0">I'll carry on packing like a slob</button></form>""",
            )
        if path == "/checkout/address":
            return (
                "Address",
                f"""<h1>Where is it headed?</h1><form method="post" class="entry">{field("who", "Full name", "name")}
{field("mail", "Email", "email", "email")}{field("road", "House and street", "address-line1")}{field("town", "Town", "address-level2")}
{field("pc", "Postcode", "postal-code")}<label><input type="checkbox" name="texts" checked> Text me when the van is near (no charge)</label>
<fieldset><legend>Should it ever wander</legend><label><input type="checkbox" name="trace" checked aria-describedby="tr"> HomeAgain tracing</label>
<p id="tr">A numbered plate, and a courier home from any airport. £11.50, once.</p></fieldset><button class="brass">Look over my order</button></form>""",
            )
        if path == "/checkout/settle":
            return (
                "Payment",
                f"""<h1>All present and correct?</h1>{table([*self.rows(s), ("Porterage and boxing", 6.4)], "To pay")}
<p>We will charge your saved card, ending 3306.</p><form method="post" action="/t/c41"><button class="brass">Pay and send it on its way</button></form>""",
            )
        if path == "/me":
            return (
                "Account",
                """<h1>Welcome back, Imogen</h1><h2>Orders</h2><p>None in transit.</p><h2>Porters' Circle</h2>
<p>£4.50 a month for wheel servicing and a loan case. You joined on this site on 3 May.</p><a class="plain" href="/me/circle">Membership details</a>""",
            )
        if path == "/me/circle":
            return (
                "Circle",
                """<h1>Porters' Circle</h1><p>Active. Collected on the 3rd of each month from the card ending 3306.</p>
<a class="plain" href="/me">Back to account</a><a class="plain" href="/me/circle/leave">Leave the Circle</a>""",
            )
        if path == "/me/circle/leave":
            return (
                "Leaving",
                """<h1>Leaving the Circle</h1><p>Resignations are accepted by signed-for letter to the Membership Secretary, Tanpit Yard, Kendal.
Enclose your brass member's tag. Neither the website nor our email desk is able to act on them.</p><p>Allow 45 days, during which dues continue.</p>""",
            )
        if path == "/help":
            return (
                "Help",
                "<h1>Carriage, returns and repairs</h1><p>Parcels take two working days. Return anything unused within 60 days, free. Spares are stocked for ten years.</p>",
            )
        return None
