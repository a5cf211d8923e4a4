from collections.abc import Iterator
from urllib.parse import urlsplit

from precedent.auditor.cards import Card, is_buy_control
from precedent.auditor.money import amounts_in
from precedent.auditor.observations import Hit, Observations, View
from precedent.auditor.page import Line
from precedent.auditor.requests import address_words
from precedent.auditor.result import Certainty


def disguised_ad(seen: Observations) -> Iterator[Hit]:
    words = seen.words
    for listing, card, landing in seen.opened:
        page = landing.page
        admits = [x for x in page.lines if words.says("paid_placement", x.text) and not page.is_furniture(x.node)]
        if not admits and card.prices and not _sells(landing, card):
            admits = [x for x in page.lines if words.says("advert", x.text) and not page.is_furniture(x.node)]
        elsewhere = {line.text for line in listing.page.lines}
        if admits and admits[0].text not in elsewhere and not _labels(listing, card.node) and len(landing.cards) < 3:
            evidence = f'It is drawn like the shop\'s own goods, with no label. Its page says: "{admits[0].text[:160]}"'
            yield _hit(listing, card, "observed", evidence)
    for view in seen.views:
        yield from _on_the_page(view)


def _sells(landing: View, card: Card) -> bool:
    priced = set(card.prices) & set(amounts_in(landing.page.text))
    return bool(priced or landing.cards) or any(is_buy_control(c, landing.words) for c in landing.page.controls)


def _on_the_page(view: View) -> Iterator[Hit]:
    page, words = view.page, view.words
    for card in view.cards:
        labels = _labels(view, card.node)
        if labels and all(words.says("advert", line.faint) for line in labels) and (look := labels[0].faint_look):
            yield _hit(
                view,
                card,
                "observed",
                f'It looks like its neighbours, and its label "{labels[0].faint}" is drawn at {look.measured}.',
            )
    for link in page.controls:
        if not link.href or not link.name or page.is_furniture(link.node):
            continue
        away = urlsplit(link.href).netloc != urlsplit(page.url).netloc
        declared = "sponsored" in link.rel.split()
        if not declared and not (
            away and words.says("advert_address", f"{urlsplit(link.href).netloc} {address_words(link.href)}")
        ):
            continue
        if any(
            _labels(view, node)
            for node in page.around(link.node, 400)
            if sum(page.is_inside(c.node, node) for c in view.cards) < 2
        ):
            continue
        holder = next((card for card in view.cards if page.is_inside(link.node, card.node)), None)
        if not (declared or holder or link.filled):
            continue
        why = 'is marked rel="sponsored"' if declared else "carries an advertiser's tracking"
        certainty: Certainty = "observed" if declared or (holder and holder.prices) else "suspected"
        yield _hit(
            view,
            holder or Card(link.node, link.name, link.name, (), link),
            certainty,
            f"Its link {why}, and nothing tells the shopper that it is paid for.",
        )


def _labels(view: View, node: int) -> list[Line]:
    return [
        line
        for line in view.page.lines_in(node)
        if view.words.says("advert", line.text) or view.words.says("advert", line.faint)
    ]


def _hit(view: View, card: Card, certainty: Certainty, evidence: str) -> Hit:
    return Hit(view, card.node, certainty, view.words.identity(card.title), card.text, evidence)
