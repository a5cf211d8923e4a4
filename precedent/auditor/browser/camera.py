"""Screenshots with the element marked, taken while it is still on the page."""

from contextlib import suppress
from dataclasses import replace

from playwright.async_api import Error

from precedent.auditor.browser.visitor import LATE_MS, Site, Stopped, Visitor
from precedent.auditor.detectors import candidates
from precedent.auditor.page.observations import Hit, Leaving, Observations, View
from precedent.auditor.wording.text import plain

Shot = tuple[str, bytes]
"""A page's address, and a PNG of it."""

_MOST_LATE_CHANGES = 4
_QUOTED_LETTERS = 40
"""Enough of a quote to know its line again, where the rest may have ticked on."""


class Camera:
    def __init__(self, seen: Observations) -> None:
        self._seen = seen
        self._by_place: dict[tuple[View, int], Shot] = {}
        self._by_element: dict[tuple[str, str], Shot] = {}

    def picture(self, pattern: str, hit: Hit) -> Shot | None:
        return self._by_place.get((hit.view, hit.node)) or self._by_element.get((pattern, hit.element))

    async def cover(self, visitor: Visitor, view: View) -> None:
        """Photograph what the detectors have found in this view so far, and claims whose test is still to come."""
        first = {probe.claim.element: probe for probe in reversed(self._seen.probes) if probe.view is view}
        for probe in first.values():
            await self.shoot(visitor, view, probe.claim.node)
        for pattern, hit in candidates(self._bearing_on(view)):
            wanted = hit.view is view and (pattern, hit.element) not in self._by_element
            if wanted and (shot := await self.shoot(visitor, view, hit.node)):
                self._by_element[pattern, hit.element] = shot

    def _bearing_on(self, view: View) -> Observations:
        """This is asked after every view, so what cannot show a finding in it is left out."""
        seen = self._seen
        views = [each for each in seen.views if each.buying == view.buying]
        if view.buying:
            return replace(seen, views=views, opened=[each for each in seen.opened if view in each], leaving=Leaving())
        if view.stage in ("account", "cancel"):
            views = [each for each in views if each.stage in ("account", "cancel")]
        else:
            # A trial's terms are judged with the page before, which offered it.
            views = [*[each for each in views if each.page.url != view.page.url][-1:], view]
        return replace(seen, views=views, offers=[], opened=[each for each in seen.opened if view in each])

    async def shoot(self, visitor: Visitor, view: View, node: int) -> Shot | None:
        if (view, node) not in self._by_place and (shot := await _marked(visitor, node)):
            self._by_place[view, node] = shot
        return self._by_place.get((view, node))

    async def retake(self, visitor: Visitor, pattern: str, hit: Hit, node: int) -> None:
        """The visitor has come back to the finding's page, where its element is now that node."""
        if shot := await _marked(visitor, node):
            self._by_element[pattern, hit.element] = shot

    async def go_back_for(self, site: Site, pattern: str, hit: Hit) -> None:
        """For a finding that was only established after the walk had moved on."""
        with suppress(Stopped, Error):
            async with await Visitor.arrive(site) as visitor:
                await visitor.go(hit.view.page.url)
                for _ in range(_MOST_LATE_CHANGES):
                    await visitor.settle()
                    lines = [
                        x for x in (await visitor.read()).lines if plain(hit.quote)[:_QUOTED_LETTERS] in plain(x.text)
                    ]
                    if lines:
                        await self.retake(visitor, pattern, hit, lines[0].node)
                        return
                    await visitor.hurry(LATE_MS)


async def _marked(visitor: Visitor, node: int) -> Shot | None:
    if not await visitor.call(node, "uncover"):
        return None
    image = await visitor.screenshot()
    await visitor.call(node, "recover")
    return (visitor.page.url, image) if image else None
