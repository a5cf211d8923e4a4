import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from urllib.parse import parse_qsl, urlsplit

from precedent.auditor.page import sizes
from precedent.auditor.page.cards import Card, is_buy_control
from precedent.auditor.page.observations import Hit, Observations, View
from precedent.auditor.page.page import Control, Line
from precedent.auditor.wording.lexicon import Lexicon
from precedent.auditor.wording.meanings import EVEN, VERY_SURE
from precedent.auditor.wording.text import address_words
from precedent.record.sightings import Certainty

_MOST_LINES = 40
"""An admission stands near the top of its page, and each line costs a run of the classifier."""


def disguised_ad(seen: Observations) -> Iterator[Hit]:
    words = seen.words
    # What many cards' pages say is not an admission about one of them.
    titles: dict[str, set[str]] = defaultdict(set)
    for _, card, landing in seen.opened:
        for line in landing.page.lines:
            titles[line.text].add(card.title)
    others_sell = any(_sells(landing, words) for _, card, landing in seen.opened)
    for listing, card, landing in seen.opened:
        if _labels(listing, card.node, words) or len(listing.cards) < 3:
            continue
        page, elsewhere, sells = landing.page, {line.text for line in listing.page.lines}, _sells(landing, words)
        others = [other for other in landing.cards if other.link and other.prices and len(landing.cards) > 1]
        carded = {line for other in others for line in page.lines_in(other.node)}
        own = [line.text for line in page.body(page.lines) if line.text not in elsewhere and line not in carded]
        least = EVEN if others_sell and not sells else VERY_SURE
        admits = [
            text
            for text in own[:_MOST_LINES]
            if not (sells and words.says("sponsor", text))
            if words.says("paid_placement" if sells else "paid_placement advert", text)
            or (len(titles[text]) == 1 and words.chance("terms", text, "advert") > least)
        ]
        if admits:
            said = max(admits, key=lambda text: words.chance("terms", text, "advert"))
            evidence = f'It is drawn like the shop\'s own goods, with no label. Its page says: "{said[:160]}"'
            yield _hit(listing, card, "observed", evidence)
    for view in seen.views:
        yield from _on_the_page(view, words)
        yield from _as_editorial(view, words)


def _sells(landing: View, words: Lexicon) -> bool:
    page = landing.page
    controls = page.controls_in(page.modal) if page.modal else page.controls
    buys = any(is_buy_control(page, c, words) and not page.is_furniture(c.node) and not c.href for c in controls)
    return buys or (not page.modal and sum(bool(other.prices) for other in landing.cards) > 1)


def _on_the_page(view: View, words: Lexicon) -> Iterator[Hit]:
    page = view.page
    for card in _side_by_side(view):
        labels = _labels(view, card.node, words)
        if labels and all(words.says("advert", line.faint) for line in labels) and (look := labels[0].faint_look):
            evidence = f'It looks like its neighbours, and its label "{labels[0].faint}" is drawn at {look.measured}.'
            yield _hit(view, card, "observed", evidence)
    for link in page.body(page.controls):
        if not link.href or not link.name:
            continue
        host, declared = _destination(link.href), "sponsored" in link.rel.split()
        away = host != urlsplit(page.url).netloc
        if not (declared or (away and words.says("advert_address", f"{host} {address_words(link.href)}"))):
            if away and (stray := _stray_card(view, link, words)):
                evidence = f"It is drawn like the shop's own goods, with no label, and leads to {host}."
                yield _hit(view, stray, "suspected", evidence)
            continue
        own = [
            n for n in page.around(link.node, sizes.OPTION) if sum(page.is_inside(c.node, n) for c in view.cards) < 2
        ]
        if any(_labels(view, node, words) for node in own):
            continue
        holder = next((card for card in view.cards if page.is_inside(link.node, card.node)), None)
        if not (declared or holder or link.filled):
            continue
        why = 'is marked rel="sponsored"' if declared else "carries an advertiser's tracking"
        certainty: Certainty = "observed" if declared or (holder and holder.prices) else "suspected"
        evidence = f"Its link {why}, and nothing tells the shopper that it is paid for."
        yield _hit(view, holder or Card(link.node, link.name, link.name, (), link), certainty, evidence)


def _stray_card(view: View, link: Control, words: Lexicon) -> Card | None:
    """The priced card that a link to another site opens, where others beside it stay in the shop."""
    priced = [(card, card.link.href) for card in view.cards if card.prices and card.link]
    own = sum(not href or _destination(href) == urlsplit(view.page.url).netloc for _, href in priced)
    card = next((card for card, _ in priced if card.link == link), None)
    return card if card and own and not _labels(view, card.node, words) else None


def _destination(href: str) -> str:
    """The host that a link ends at, if need be by way of the shop's own counter of clicks."""
    parts = urlsplit(href)
    onward = (
        urlsplit(value).netloc for _, value in parse_qsl(parts.query) if re.match(r"https?://[\w.:-]+(/|$)", value)
    )
    return next(onward, parts.netloc)


def _as_editorial(view: View, words: Lexicon) -> Iterator[Hit]:
    """A headed block with a link, which is none of the cards, and whose only label is faint."""
    page = view.page
    for label in page.body(page.lines):
        is_a_label = len(label.text) < sizes.MENU_ENTRY and words.says("advert", label.faint)
        if not (is_a_label and label.faint_look) or any(
            page.is_inside(label.node, c.node) for c in _side_by_side(view)
        ):
            continue
        for block in page.around(label.node, sizes.OPTION):
            heading = next((line for line in page.lines_in(block) if line.heading), None)
            if heading and (link := next((c for c in page.controls_in(block) if c.href), None)):
                if _labels(view, block, words) == [label]:
                    drawn = f'its label "{label.faint}" is drawn at {label.faint_look.measured}'
                    card = Card(block, heading.text, page.text_in(block), (), link)
                    yield _hit(view, card, "suspected", f"It reads as the shop's own words, and {drawn}.")
                break


def _side_by_side(view: View) -> Sequence[Card]:
    """A lone card is the page's own product, and has no neighbours to pass for."""
    return view.cards if len(view.cards) > 1 else ()


def _labels(view: View, node: int, words: Lexicon) -> list[Line]:
    says = words.says
    return [line for line in view.page.lines_in(node) if says("advert", line.text) or says("advert", line.faint)]


def _hit(view: View, card: Card, certainty: Certainty, evidence: str) -> Hit:
    return view.hit(card.node, certainty, card.text, evidence, name=card.title)
