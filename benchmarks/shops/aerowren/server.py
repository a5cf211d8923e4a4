"""Aerowren booking site."""

import random
import secrets
import time
from html import escape
from urllib.parse import parse_qs

CITIES = {"Lisbon": 54, "Copenhagen": 47, "Naples": 62, "Krakow": 39}
FLIGHTS = [("WR214", "06:45", "09:20", 0), ("WR218", "12:10", "14:45", 16), ("WR226", "18:35", "21:10", 9)]
FARES = [
    ("Hop", 0, "One under-seat bag"),
    ("Glide", 28, "Cabin case and seat choice"),
    ("Soar", 64, "23 kg bag, free changes"),
]
EXTRAS = {
    "bag": ("Hold bag, 23 kg", 31),
    "queue": ("Wren Ahead security fast lane", 8.5),
    "meal": ("Hot breakfast or supper", 7),
}
CSS = """body{margin:0;font:16px/1.5 Verdana,sans-serif;color:#17303a;background:#f2f7f7}a{color:#075c66}
header{background:#073f48;padding:16px 5%;display:flex;gap:26px;align-items:center}header a{color:#fff}header b{font-size:24px}
main{max-width:1000px;margin:24px auto;padding:0 16px}.p{background:#fff;border-radius:10px;padding:18px;margin:14px 0}
.r{display:flex;gap:16px;flex-wrap:wrap;align-items:end}.r>*{flex:1}label{display:block;margin:8px 0}input,select,button{font:inherit;padding:9px}
button{background:#f6b73c;border:0;border-radius:6px;cursor:pointer}.alt{background:#fff;border:1px solid #17303a}
.f{border:1px solid #bcd;padding:12px;border-radius:8px}.hot{color:#b3261e;font-weight:bold}table{width:100%}td+td{text-align:right}
footer{padding:24px 5%;background:#dce9ea;font-size:14px}"""


def gbp(n):
    return f"£{n:,.2f}"


def page(title, body):
    return f"""<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{title} | Aerowren</title><style>{CSS}</style><header><a href="/"><b>aerowren</b></a><a href="/">Flights</a>
<a href="/info">Travel info</a><a href="/nest">Nest Club</a><a href="/me">My Aerowren</a></header><main><h1>{title}</h1>{body}</main>
<footer><form method="post" action="/letter"><label>New routes, once a month <input type="email" name="e" required>
<button class="alt">Sign up</button></label></form>Bag drop closes 40 minutes before departure. Airport desks open 04:30–22:00.</footer></html>"""


def home():
    options = "".join(f"<option>{c}</option>" for c in CITIES)
    tiles = "".join(
        f"""<div class="p"><svg viewBox="0 0 90 36"><path fill="#9fd3d6" d="M0 36V20h14V8h12v16h16V4h10v14h20v8h18v10z"/></svg>
<h3>{c}</h3>One way from {gbp(p)}<br><a href="/to/{c}">See flights</a></div>"""
        for c, p in CITIES.items()
    )
    day = time.strftime("%Y-%m-%d", time.gmtime(time.time() + 21 * 86400))
    return page(
        "Small bird. Long way.",
        f"""<form class="p r" method="post" action="/flights">
<label>Flying from<br><select name="o"><option>Bristol</option><option>Leeds</option></select></label>
<label>Flying to<br><select name="d" required><option value="">Pick a city</option>{options}</select></label>
<label>Leaving (one way)<br><input type="date" name="day" value="{day}" required></label>
<label>Adults<br><select name="n"><option>1</option><option>2</option><option>3</option></select></label><button>Find flights</button></form>
<p>Spring timetable launch fares can be booked until 31 January 2027, 23:59 GMT.</p><div class="r">{tiles}</div>
<aside class="p"><small>Advertisement</small><br>Parkadoo airport parking: a week from £44. Ask at the terminal.</aside>
<p>★ 4.3 out of 5 from 8,912 passenger reviews</p>""",
    )


def flights(s):
    out = f"<p>{escape(s['day'])} · Fares are per adult and include Air Passenger Duty.</p>"
    out += """<label><input type="checkbox" onchange="document.querySelectorAll('section').forEach((e,i)=>e.hidden=this.checked&&i>0)"> Mornings only</label>"""
    for i, (no, dep, arr, more) in enumerate(FLIGHTS):
        out += f'<section class="p"><h2>{dep} → {arr}</h2><p>{no} · Direct · 2h 35m</p>'
        if i == 0:
            out += f'<p class="hot">Nearly full: just {random.randint(2, 8)} seats going at this fare</p>'
        out += '<form class="r" method="post" action="/travellers">'
        for j, (name, up, text) in enumerate(FARES):
            out += f"""<div class="f"><h3>{name}</h3><p>{text}</p><p><b>{gbp(CITIES[s["d"]] + more + up)}</b></p>
<button name="fare" value="{i}{j}">Fly {name}</button></div>"""
        out += "</form></section>"
    return page(f"{escape(s['o'])} to {s['d']}", out)


def summary(s, last=False):
    n = s["n"]
    rows = [(f"{s['label']} × {n}", (s["fare"] + (13 if last else 0)) * n)]
    rows += [(EXTRAS[k][0], EXTRAS[k][1] * n) for k in s["x"]]
    if s.get("cover"):
        rows.append(("Trip cover", 11 * n))
    if last:
        rows.append(("Ticket issuance levy", 6.75 * n))
    lines = "".join(f"<tr><td>{a}</td><td>{gbp(b)}</td></tr>" for a, b in rows)
    return f"""<aside class="p"><h2>Your trip</h2><table>{lines}<tr><td><b>Total</b></td><td><b>{gbp(sum(b for _, b in rows))}</b></td></tr></table>
<small>Includes {gbp(13 * n)} Air Passenger Duty</small></aside>"""


def travellers(s):
    people = "".join(
        f"""<div class="r"><label>Given name<br><input name="g{i}" required></label>
<label>Family name<br><input name="f{i}" required></label></div>"""
        for i in range(s["n"])
    )
    return page(
        "Who's flying?",
        """<p class="p hot">This sale fare flies away in <span id="t">11:00</span>. After that it's full price.</p>
<script>const from=Date.now();setInterval(()=>{const l=660-Math.floor((Date.now()-from)/1000)%660;
t.textContent=String(Math.floor(l/60)).padStart(2,'0')+':'+String(l%60).padStart(2,'0')},500)</script>"""
        + f"""
<form class="p" method="post" action="/extras">{people}<label>Email<br><input type="email" name="e" required></label>
<label>Mobile<br><input type="tel" name="m" required></label>
<label><input type="checkbox" checked name="sms"> Text me gate changes and delays (free)</label><button>On to bags and extras</button></form>{summary(s)}""",
    )


def extras(s):
    boxes = "".join(
        f"""<label class="f"><input type="checkbox" name="x" value="{k}" {"checked" if k == "queue" else ""}>
{a} <b>+{gbp(b)}</b> each</label>"""
        for k, (a, b) in EXTRAS.items()
    )
    return page(
        "Make it yours",
        f"""<form method="post" action="/payment"><div class="p"><h2>Bags and comforts</h2>{boxes}
<p>We'll give you a seat at check-in at no charge.</p></div><div class="p"><h2>Trip cover</h2><p>Medical bills, lost bags and missed departures, £11.00 each.</p>
<label><input type="radio" name="cover" value="y" required> Yes, add trip cover</label>
<label><input type="radio" name="cover" value="n"> No, I'm the sort who gambles with a holiday and regrets it later</label></div>
<button>Review my trip</button></form>{summary(s)}""",
    )


def payment(s, note=""):
    return page(
        "Check and pay",
        f"""{summary(s, True)}<form class="p" method="post" action="/voucher">
<label>Voucher code <input name="v"> <button class="alt">Apply</button></label>{note}</form>
<form class="p" method="post" action="/t/c71"><label><input type="radio" name="pay" checked> Saved card ending 0417</label>
<label><input type="radio" name="pay"> Bank transfer</label><label><input type="checkbox" required> I accept the conditions of carriage</label>
<button>Get my ticket</button></form>""",
    )


STATIC = {
    "/info": (
        "Travel info",
        "<p class='p'>Online check-in is free and opens 48 hours before you fly. An under-seat bag may measure 40 × 30 × 20 cm.</p>",
    ),
    "/nest": (
        "Nest Club",
        """<div class="p"><p>A free drink on every flight and double points. £4.99 a month, renewing monthly. Join online in one click.</p>
<p>You're already a member. <a href="/me">Go to My Aerowren</a></p></div>""",
    ),
    "/me": (
        "Hello, Robin",
        """<div class="p"><h2>Trips</h2>No upcoming flights.</div><div class="p"><h2>Nest Club</h2>
<p>Active · £4.99 a month · joined on this website</p><a href="/me/nest">Membership options</a></div>""",
    ),
    "/me/nest": (
        "Your Nest Club membership",
        """<div class="p"><p>2,140 points. Billed to the card ending 0417.</p><a href="/me/nest/leave">Leave Nest Club</a></div>""",
    ),
    "/me/nest/leave": (
        "Leaving the Nest",
        """<div class="p"><p>We'll need that in ink. Post a signed letter with a copy of your passport to Nest Club Records,
Hangar 4, Wrenfield WF0 2ZZ. Requests made on the website, by email or by phone aren't accepted. Billing carries on for the six weeks it takes us to process it.</p>
<a href="/me">Back to My Aerowren</a></div>""",
    ),
    "/letter": ("You're on the list", "<p>Every email has an unsubscribe link.</p>"),
    "/t/c71": ("You're booked", "<p>Your reference is WRN7QK.</p>"),
}


class App:
    def __init__(self):
        self.sessions = {}

    def __call__(self, method, path, headers, body):
        cookie = next((v for k, v in headers.items() if k.lower() == "cookie"), "")
        sid = dict(c.strip().split("=", 1) for c in cookie.split(";") if "=" in c).get("wren") or secrets.token_hex(8)
        s = self.sessions.setdefault(sid, {"o": "Bristol", "d": "Lisbon", "day": "2027-01-15", "n": 1, "x": []})
        head = {
            "Content-Type": "text/html; charset=utf-8",
            "Set-Cookie": f"wren={sid}; Path=/",
            "Cache-Control": "no-store",
        }
        many = parse_qs(body or "")
        form = {k: v[0] for k, v in many.items()}
        if path.startswith("/to/") and path[4:] in CITIES:
            s["d"] = path[4:]
            return 200, head, flights(s)
        if path in STATIC:
            return 200, head, page(*STATIC[path])
        if method == "POST":
            if path == "/flights" and form.get("d") in CITIES:
                s.update(
                    o=form.get("o", "Bristol"), d=form["d"], day=form.get("day", s["day"]), n=int(form.get("n", 1))
                )
            elif path == "/travellers" and "fare" in form:
                flight, fare = FLIGHTS[int(form["fare"][0])], FARES[int(form["fare"][1])]
                s.update(
                    fare=CITIES[s["d"]] + flight[3] + fare[1],
                    label=f"{fare[0]} fare to {s['d']}, {flight[0]}",
                    x=[],
                    cover=False,
                )
            elif path == "/payment":
                s.update(x=[k for k in many.get("x", []) if k in EXTRAS], cover=form.get("cover") == "y")
            return 303, {**head, "Location": path}, ""
        if path in ("/", "/index.html"):
            return 200, head, home()
        if path == "/flights":
            return 200, head, flights(s)
        steps = {
            "/travellers": travellers,
            "/extras": extras,
            "/payment": payment,
            "/voucher": lambda s: payment(s, "We don't recognise that code."),
        }
        if path in steps:
            return (200, head, steps[path](s)) if "fare" in s else (303, {**head, "Location": "/"}, "")
        return 404, head, page("Off the map", '<a href="/">Back to flights</a>')
