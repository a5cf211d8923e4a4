"""Tests of what a page claims: other visitors, other random numbers, and a clock that can be moved."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from playwright.async_api import Error

from precedent.auditor.claims import Claim, claims_on
from precedent.auditor.observations import BUYING, Probe, Sample, View
from precedent.auditor.visitor import Site, Stopped, Visitor

Claims = dict[tuple[str, str, str], Claim]
Retrace = Callable[[Visitor, Probe], Awaitable[None]]
"""Takes a new visitor through the purchase, as far as the probe's claim."""

LOW, HIGH = 0.03, 0.85
PROOF_SECONDS = 3.5
"""Two visitors' deadlines can be told apart once the second comes this much later: each reading may be 1 s off."""
_PAST_THE_END = 47


class Prober:
    """Tests the claims of one view, beside the walk."""

    def __init__(self, site: Site, view: View, probes: list[Probe], retrace: Retrace) -> None:
        self._site, self._view, self._retrace = site, view, retrace
        self._timers = [probe for probe in probes if probe.claim.kind == "timer"]
        self._counts = [probe for probe in probes if probe.claim.kind != "timer"]
        self._storage: Any = None
        self._session = "{}"

    async def remember(self, visitor: Visitor) -> None:
        """Keep what the shop knows this visitor by, to come back as the same one."""
        if self._timers or self._view.stage in BUYING:
            self._storage = await visitor.context.storage_state()
            self._session = await visitor.tab.evaluate("JSON.stringify(sessionStorage)")

    async def run(self) -> None:
        for test in (self._test_counts, self._test_timers):
            with suppress(Stopped, Error):
                await test()
        for probe in self._timers + self._counts:
            probe.done = self._site.browser.is_connected()

    @asynccontextmanager
    async def _visitor(self, *, same: bool, dice: float | None = None, clock: bool = False) -> AsyncIterator[Visitor]:
        visitor = await Visitor.arrive(self._site, storage=self._storage if same else None, dice=dice, clock=clock)
        try:
            if same and self._session != "{}":
                await visitor.context.add_init_script(
                    f"if (top === self && !sessionStorage.length) Object.assign(sessionStorage, JSON.parse({json.dumps(self._session)}))"
                )
            yield visitor
        finally:
            await visitor.leave()

    async def _load(self, visitor: Visitor, probes: list[Probe]) -> Claims:
        await visitor.go(self._view.page.url)
        found: Claims = {}
        for longest in (1500, 1500, 1500, 30000, 30000, 30000, 30000):
            await visitor.settle()
            found = await self._read(visitor) | found
            if all(probe.claim.key in found for probe in probes):
                break
            await visitor.everywhere(f"hurry({longest})")
        return found

    async def _read(self, visitor: Visitor) -> Claims:
        return {claim.key: claim for claim in claims_on(await visitor.read(), self._site.words)}

    async def _test_counts(self) -> None:
        if not self._counts:
            return
        runs: list[Claims] = []
        for dice in (LOW, HIGH, LOW):
            async with self._visitor(same=self._view.stage in BUYING, dice=dice, clock=not runs) as visitor:
                runs.append(found := await self._load(visitor, self._counts))
                later = await self._later(visitor) if len(runs) == 1 else {}
                again = await self._load(visitor, self._counts)
            for probe in self._counts:
                key = probe.claim.key
                probe.loads += [run[key] for run in (found, again) if key in run]
                if key in found and key in later and later[key].text != found[key].text:
                    probe.drift = found[key], later[key]
            if len(runs) == 2 and all(len({c.text for c in [p.claim, *p.loads]}) == 1 for p in self._counts):
                return
        for probe in self._counts:
            if all(probe.claim.key in run for run in runs):
                probe.dice = (runs[0][probe.claim.key], runs[1][probe.claim.key], runs[2][probe.claim.key])

    async def _later(self, visitor: Visitor) -> Claims:
        """The claims after a few minutes in which the page asked no server for anything."""
        heard = visitor.heard
        for _ in range(3):
            await visitor.context.clock.fast_forward(61_000)
        await visitor.settle()
        return await self._read(visitor) if visitor.heard == heard and not visitor.listening else {}

    async def _test_timers(self) -> None:
        if not self._timers:
            return
        async with self._visitor(same=True, clock=True) as visitor:
            await self._test_end(visitor)
        running = [probe for probe in self._timers if probe.ticks is not False and not probe.after_end]
        if not running:
            return
        # Not a wait for the page: the proof is that real time has passed and the deadline has moved with it.
        await asyncio.sleep(self._view.page.read_at + self._view.page.reading.gained + PROOF_SECONDS - time.time())
        async with self._visitor(same=True) as visitor:
            found = await self._load(visitor, running)
            for probe in running:
                probe.reloaded = _sample(visitor, found.get(probe.claim.key))
        async with self._visitor(same=False) as visitor:
            found = await self._load(visitor, running)
            for probe in running:
                if probe.claim.key not in found and self._view.buying:
                    await self._retrace(visitor, probe)
                    found = await self._read(visitor)
                probe.fresh = _sample(visitor, found.get(probe.claim.key))

    async def _test_end(self, visitor: Visitor) -> None:
        """Whether each countdown runs, and what it does when it has run out."""
        clock = visitor.context.clock
        first = await self._load(visitor, self._timers)
        await clock.run_for(2100)
        if any(claim.duration and claim.duration.step > 1 for claim in first.values()):
            await clock.fast_forward(121_000)
        await visitor.settle()
        second = await self._read(visitor)
        for probe in self._timers:
            if (key := probe.claim.key) in first and key in second:
                probe.ticks = _left(second[key]) != _left(first[key]) and not 0 < _left(second[key]) - _left(first[key]) < 200
        for probe in sorted((probe for probe in self._timers if probe.ticks), key=lambda each: _left(each.claim)):
            left, began, heard = _left(second[probe.claim.key]), time.time(), visitor.heard
            await clock.set_system_time(await visitor.tab.evaluate("Date.now()") / 1000 + left + _PAST_THE_END)
            await clock.run_for(2100)
            await visitor.settle()
            after = (await self._read(visitor)).get(probe.claim.key)
            await clock.run_for(2100)
            await visitor.settle()
            last = (await self._read(visitor)).get(probe.claim.key)
            if after and last and 0 < _left(last) < _left(after):
                # One that counts its own ticks, or asks the server, carries on as if the clock had not moved.
                carried_on = -2 <= left - _left(after) <= time.time() - began + 10
                if not carried_on and visitor.heard == heard:
                    probe.after_end = after


def _left(claim: Claim) -> int:
    return claim.duration.seconds if claim.duration else 0


def _sample(visitor: Visitor, claim: Claim | None) -> Sample | None:
    return Sample(claim, visitor.asked_at, visitor.page.read_at) if claim else None
