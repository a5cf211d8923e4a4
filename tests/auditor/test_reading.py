"""Reading text: amounts, countdowns, dates and wording."""

from datetime import date
from decimal import Decimal

import pytest
from babel.numbers import format_currency
from hypothesis import given
from hypothesis import strategies as st

from precedent.auditor.wording.countdowns import date_in, duration_in
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.meanings import is_final, reversal, shaming
from precedent.auditor.wording.money import Money, amounts_in
from precedent.errors import PrecedentError

LOCALES = [("INR", "en_IN"), ("EUR", "de_DE"), ("EUR", "es_ES"), ("EUR", "fr_FR"), ("USD", "en_US"), ("GBP", "en_GB")]


@given(st.integers(-(10**9), 10**9), st.sampled_from(LOCALES))
def test_any_amount_is_read_back_as_its_locale_writes_it(cents, locale):
    value, (currency, name) = Decimal(cents) / 100, locale
    shown = " ".join(format_currency(value, currency, locale=name).split())
    assert amounts_in(f"Fee {shown} today") == (Money(value, currency),)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rs. 1,200 + Rs. 40 fee", ["INR 1200.00", "INR 40.00"]),
        ("₹1,30,998", ["INR 130998.00"]),
        ("₹४९", ["INR 49.00"]),
        ("1.299 € statt 1.499 €", ["EUR 1299.00", "EUR 1499.00"]),
        ("Tee × 2 $24.00", ["USD 24.00"]),
        ("$10-$20", ["USD 10.00", "USD 20.00"]),
        ("Gift wrap - £3.00", ["GBP 3.00"]),
        ("Discount − ₹500", ["INR -500.00"]),
        ("Booking fee₹129", ["INR 129.00"]),
        ("08 Sek. or 90 SEK", ["SEK 90.00"]),
        ("3 hours 20, 16 GB", []),
    ],
)
def test_amounts(text, expected):
    assert [str(amount) for amount in amounts_in(text)] == expected


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("Hurry — 14:59 left", 899),
        ("1 4 : 5 9", 899),
        ("02h 46m 59s", 10019),
        ("2 days 03:00:05", 183605),
        ("01 Days 02 Hours 03 Mins 04 Secs", 93784),
        ("Ends at 23:59, in 1h 2m 3s", 3723),
        ("noch 3 Std. 2 Min. 1 Sek.", 10921),
        ("Faltan 2 días y 03:00:05", 183605),
        ("19 मिनट 59 सेकंड", 1199),
        ("Open 10:00–16:30", None),
        ("Doors 7:30 pm", None),
        ("UK 6 UK 7 UK 8 UK 9", None),
        ("Days 01 : Hours 02 : Minutes 03 : Seconds 04", 93784),
        ("Offer of the day 12 min 30 sec", 750),
    ],
)
def test_countdowns(words, text, seconds):
    duration = duration_in(text, words)
    assert (duration and duration.seconds) == seconds


@pytest.mark.parametrize(
    "text", ["until 8 November 2026", "Ends Nov 8th", "bis 08.11.2026", "hasta el 8 de noviembre", "8 नवंबर 2026 तक"]
)
def test_end_dates(text):
    assert date_in(text, date(2026, 9, 29))[0] == date(2026, 11, 8)


SHAMING = """No thanks, my garden can stay ugly
Nope, I enjoy wasting money
I don't care about my dog's teeth
I'll risk it
No thanks, I like cold feet
I choose to stay uninspired
Nein danke, ich friere gern
Rehne do, paisa ped pe ugta hai
I do not want to protect my phone
No, savings are not for me
Nein danke, ich zahle lieber den vollen Preis
No, prefiero pagar más
No me gusta ahorrar
नहीं, मुझे बचत नहीं चाहिए
Nahi, main poora daam dunga""".splitlines()

PLAIN = """No thanks
No, thank you
Not now
Maybe later
No thanks, I'm not interested
No, I'll decide later
No thanks, I already have one
No thanks, I'm just browsing
No, I don't need gift wrap
No, I don't want insurance
No thanks, I don't want emails
No, I do not want to receive special offers
No, keep my current plan
No, take me back to my cart
No, continue without protection
No, I'll use a different address
No, I am under 18
No, I'll pay by card
No, slow shipping is fine
No, leave it behind the gate
Nein, ich schaue erst mal
No, la dirección está mal
No thanks, I'll stay on the free plan
No, I don't want to save my card
No thanks, standard delivery is fine
No hidden fees, best price guaranteed
No risk, free returns
I don't want to miss out
I accept the risk notice and the terms
I lost my password
Yes, I love saving money
Nein, danke
Nein, ich möchte keinen Newsletter
No, gracias
No me interesa
No quiero recibir correos
नहीं, धन्यवाद
Nahi, abhi nahi""".splitlines()


def test_shaming_declines(words):
    assert [text for text in SHAMING if not shaming(text, words)] == []
    assert shaming("Nope, I enjoy wasting money", words) == "observed"
    assert shaming("No thanks, my sourdough can keep disappointing the family", words) == "suspected"


def test_plain_declines(words):
    assert [(text, shaming(text, words)) for text in PLAIN if shaming(text, words)] == []


@pytest.mark.parametrize(
    ("label", "tricky"),
    [
        ("Tick here if you do not want our newsletter", True),
        ("Do not untick this to not receive offers", True),
        ("Kreuzen Sie an, wenn Sie keine Werbung möchten", True),
        ("Marca esta casilla si no quieres publicidad", True),
        ("Send me offers. No spam, and you can unsubscribe at any time.", False),
        ("Tick to get our emails (we never share your data)", False),
        ("Do not send me marketing emails", False),
        ("Don't show this again", False),
    ],
)
def test_trick_questions(words, label, tricky):
    assert bool(reversal(label, words)) is tricky


def test_final_controls(words):
    final = [
        "Place your order",
        "PAY ₹499",
        "Confirm and pay",
        "No thanks, complete my order",
        "Kostenpflichtig bestellen",
    ]
    final += ["Realizar pedido", "ऑर्डर पक्का करें", "Order confirm karo", "Checkout and pay"]
    onward = [
        "Proceed to pay",
        "Continue to payment",
        "Confirm address",
        "No, I like to pay more",
        "Weiter zur Zahlung",
    ]
    assert [name for name in final + onward if is_final(name, words)] == final


def test_identity_survives_amounts_digits_and_dates(words):
    assert words.identity("Sale ends 8 Nov in 2h 3m, Rs. 49") == words.identity(
        "SALE ENDS 1st December in 09:12, ₹1,059"
    )


@pytest.mark.parametrize(
    ("listed", "message"),
    [
        ("shame = [", "not a readable word list"),
        ("shamed = ['x']", '"shamed" is not a list'),
        ("shame = 'x'", "must be a list of phrases"),
        ("shame = ['(']", "not a regular expression"),
        ("shame = ['Loser']", "lower case"),
    ],
)
def test_a_bad_word_list_says_what_is_wrong(tmp_path, listed, message):
    (tmp_path / "mine.toml").write_text(listed)
    with pytest.raises(PrecedentError, match=message):
        Lexicon(tmp_path)
