"""One visitor: a browser profile with one tab, whose every request is checked before it leaves."""

import asyncio
import json
import time
from base64 import b64decode
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from functools import cache
from http import HTTPStatus
from importlib.resources import files
from typing import Any

import msgspec
from playwright.async_api import Browser, CDPSession, Dialog, Error, Frame, Request, Response, WebSocket
from playwright.async_api import Page as Tab

from precedent.auditor.browser.addresses import Origins
from precedent.auditor.browser.certificate import Certificate
from precedent.auditor.browser.guard import Attempt, Guard
from precedent.auditor.browser.proxy import Proxy
from precedent.auditor.browser.sentry import Sentry
from precedent.auditor.browser.upstream import Upstream
from precedent.auditor.page.page import Line, Page, Reading
from precedent.auditor.wording.lexicon import Lexicon

SOON_MS, LATE_MS = 1500, 30_000
"""For `hurry`: the longest timer that is part of drawing a page, and the longest that brings late content."""
_FRAME_SPAN = 1_000_000
_MOST_FRAMES = 8
_LOAD_SECONDS = 25
_PATIENCE_SECONDS = 6
"""A request that takes longer is taken for a long poll, and no longer waited for."""
_ANNOUNCED_SECONDS = 3
"""A navigation that was announced, and has neither begun nor been called off by then, is not going to happen."""
_CLOSING_SECONDS = 2
"""A tab that is closed in mid-navigation may never say that it has. It is cut off, and goes with the browser."""
_MOST_RELOADS = 6
_ALERT_LETTERS = 500
_SCRIPTS = ("watch.js", "observe.js", "act.js", "settle.js", "seal.js", "uncover.js", "foresee.js")
_AWAITED = ("document", "script", "stylesheet", "xhr", "fetch")
_KINDS = {"xhr": "fetch", "other": "fetch", "manifest": "media", "texttrack": "media"}
"""Where Playwright's name for a kind of request is not the guard's."""


@cache
def _script(name: str) -> str:
    return (files("precedent.auditor.browser") / "scripts" / name).read_text(encoding="utf-8")


class Stopped(Exception):
    """The walk cannot go on from here. The message is the reason given in the coverage."""


@dataclass
class Site:
    """What all the visitors of one audit share."""

    browser: Browser
    options: dict[str, Any]
    origins: Origins
    words: Lexicon
    upstream: Upstream
    certificate: Certificate
    lines: AsyncExitStack
    """Each visitor's own proxy."""
    warnings: list[str] = field(default_factory=list)
    storage: Any = None
    """The cookies of a signed-in shopper."""


class Visitor:
    """Used with `async with`, it leaves at the end of the block."""

    def __init__(
        self, site: Site, tab: Tab, session: CDPSession, sentry: Sentry, proxy: Proxy, line: AsyncExitStack
    ) -> None:
        self._sentry, self._proxy, self._line = sentry, proxy, line
        self.site, self.context, self.tab, self._session = site, tab.context, tab, session
        self.failed_frames: list[str] = []
        self.alert = ""
        """What the page said in an alert box since the last press."""
        self.asked_at = time.time()
        self.page = Page("about:blank", Reading())
        self._frames: list[Frame] = []
        self._open: dict[Request, float] = {}
        self._activity = asyncio.Event()
        self._scripts: dict[str, Response | str] = {}
        """The site's own scripts in the present page. Each is read when it is first wanted."""
        self._status = 200
        self._loads = 0
        self._announced: dict[str, float] = {}
        """When each frame said that it would navigate, if its request has not been seen yet."""
        self._marked = False
        """Whether the page's frames have been told of the present seal."""
        self._page_was_sealed = False
        self._pressed = False
        """Whether something was done to the page since it last loaded or settled."""

    @property
    def guard(self) -> Guard:
        """It rises at once. A seal is lifted only by the next press or page."""
        return self._sentry.guard

    @guard.setter
    def guard(self, guard: Guard) -> None:
        self._sentry.guard = guard
        if guard == Guard.SEALED:
            self._sentry.seal()
            self._page_was_sealed = True

    @property
    def held(self) -> list[Attempt]:
        """What was not let out since the last press, apart from pictures, prefetches and the like."""
        return self._sentry.held

    @held.setter
    def held(self, held: list[Attempt]) -> None:
        self._sentry.held = held

    @property
    def signing_in(self) -> bool:
        return self._sentry.signing_in

    @signing_in.setter
    def signing_in(self, signing_in: bool) -> None:
        self._sentry.signing_in = signing_in

    @property
    def heard(self) -> int:
        """How many times the page has asked a server for data. A prefetch or a beacon brings it none."""
        return self._sentry.heard

    @property
    def let_out(self) -> int:
        """How many of this visitor's requests have left, apart from those for code and pictures."""
        return self._sentry.let_out

    @property
    def wrote(self) -> bool:
        """Whether any of them was a form, or other data."""
        return self._sentry.wrote

    @property
    def listening(self) -> bool:
        """Whether the page has a connection on which a server can send news at any time."""
        return self._sentry.listening

    @classmethod
    async def arrive(cls, site: Site, *, storage: Any = None, clock: bool = False) -> "Visitor":
        sentry = Sentry(site.origins, site.words)
        proxy = Proxy(site.upstream, site.certificate, sentry.permits)
        line = await site.lines.enter_async_context(AsyncExitStack())
        address = await line.enter_async_context(proxy.serving())
        context = await site.browser.new_context(
            **site.options, proxy={"server": address, "bypass": "<-loopback>"}, storage_state=storage or site.storage
        )
        context.set_default_timeout(_LOAD_SECONDS * 1000)
        if clock:
            await context.clock.install()
        await context.add_init_script("\n".join(map(_script, _SCRIPTS)))
        tab = await context.new_page()
        visitor = cls(site, tab, await context.new_cdp_session(tab), sentry, proxy, line)
        await visitor._watch()
        return visitor

    async def __aenter__(self) -> "Visitor":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.leave()

    async def leave(self) -> None:
        self.guard = Guard.SEALED
        await self._line.aclose()
        with suppress(Error, TimeoutError):
            await asyncio.wait_for(self.context.close(), _CLOSING_SECONDS)

    async def unseal(self) -> None:
        """Open the network again, once the page that was under seal has gone."""
        if self._page_was_sealed:
            self._sentry.seal()
            await self.tab.goto("about:blank")
            self._proxy.close_sockets()
            self._sentry.lift()
            self._marked = self._page_was_sealed = False
        self.guard = Guard.OPEN

    async def load_dice(self, low: float) -> None:
        """Fix the random numbers of the pages loaded from now on."""
        await self.context.add_init_script(f"(\n{_script('dice.js')})({low})")

    async def forget(self) -> None:
        """Become a new visitor, without the cost of a new profile. One who is signed in stays as they are."""
        if not self.site.storage and self.tab.url.startswith("http"):
            await self.tab.evaluate("localStorage.clear(), sessionStorage.clear()")
            await self.context.clear_cookies()

    async def go(self, url: str) -> None:
        """Load a page afresh, even where only the part after # differs."""
        if self._page_was_sealed and (guard := self.guard) < Guard.SEALED:
            await self.unseal()
            self.guard = guard
        self._sentry.expect_page(url)
        self._proxy.failure = ""
        self.held, self._loads, self.failed_frames, self.alert, self.asked_at = [], 0, [], "", time.time()
        try:
            if "#" in url and self.tab.url.partition("#")[0] == url.partition("#")[0]:
                await self.tab.goto("about:blank")
            await self.tab.goto(url, wait_until="commit")
        except Error as error:
            if self.tab.is_closed():
                raise
            if self.held and self.held[-1].url not in self.site.origins:
                raise Stopped(f"{url} leads to {self.held[-1].url}, which is outside the site") from None
            if "interrupted by another navigation" not in error.message:
                cause = error.message.splitlines()[0].removeprefix("Page.goto: ").partition(" at ")[0]
                raise Stopped(f"{url} did not load ({self._proxy.failure or cause})") from None

    async def call(self, node: int, action: str, *arguments: object) -> Any:
        """Run one of act.js's actions on an element. None if its page has gone."""
        if node // _FRAME_SPAN >= len(self._frames):
            return None
        self._pressed |= action in ("press", "fill", "centre")
        if self._sentry.sealed and not self._marked:
            self._marked = True
            await self.everywhere("seal()")
        frame = self._frames[node // _FRAME_SPAN]
        return await self._run(frame, f"{action}(...{json.dumps([node % _FRAME_SPAN, *arguments])})")

    async def press(self, node: int, name: str | None) -> bool:
        if self._sentry.sealed and self.guard < Guard.SEALED:
            await self.everywhere("lift()")
            self._sentry.lift()
            self._marked = False
        self._sentry.expect_press(name)
        self.held, self._loads, self.alert, self.asked_at = [], 0, "", time.time()
        return await self.call(node, "press", name) is not False

    async def scripts(self) -> list[str]:
        for url, script in list(self._scripts.items()):
            if not isinstance(script, str):
                with suppress(Error, TimeoutError):
                    body = await asyncio.wait_for(script.body(), _PATIENCE_SECONDS)
                    self._scripts[url] = body.decode(errors="replace")
        return [script for script in self._scripts.values() if isinstance(script, str)]

    async def hover(self, node: int) -> None:
        if node < _FRAME_SPAN and (centre := await self.call(node, "centre")):
            await self.tab.mouse.move(*centre)

    async def screenshot(self) -> bytes | None:
        """A PNG of the window, unless the page was leaving."""
        with suppress(Error, TimeoutError):
            shot = self._session.send("Page.captureScreenshot", {"optimizeForSpeed": True})
            return b64decode((await asyncio.wait_for(shot, _PATIENCE_SECONDS * 2))["data"])
        return None

    async def everywhere(self, action: str) -> list[Any]:
        self._pressed |= action == "back()"
        frames = [frame for frame in self.tab.frames if frame.url][:_MOST_FRAMES]
        return list(await asyncio.gather(*(self._run(frame, action) for frame in frames)))

    async def hurry(self, longest: int) -> bool:
        """Fire the page's waiting timers of up to so many milliseconds. Says whether there were any."""
        return any(await self.everywhere(f"hurry({longest})"))

    async def settle(self) -> None:
        """Wait until nothing is loading and the page has stopped changing."""
        began = time.monotonic()
        while time.monotonic() - began < _LOAD_SECONDS:
            if self.tab.is_closed():
                raise Error("the tab has closed")
            if self._loads > _MOST_RELOADS:
                raise Stopped(f"{self.tab.url} keeps reloading itself")
            self._activity.clear()
            if patience := self._patience(began):
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._activity.wait(), patience)
                continue
            loads = self._loads
            quiet = await self._run(self.tab.main_frame, f"settled({json.dumps(self._pressed)})")
            if quiet not in (None, "loading") and loads == self._loads and not self._patience(began):
                self._pressed = False
                return
        raise Stopped(f"{self.tab.url} did not finish loading")

    async def read(self) -> Page:
        for _ in range(_MOST_RELOADS):
            frames = [self.tab.main_frame]
            if reading := await self._read_frame(frames, 0):
                self._frames = frames
                if self.alert and reading.boxes:
                    reading.lines.append(Line(node=reading.boxes[-1].node, text=self.alert[:_ALERT_LETTERS]))
                self.page = Page(self.tab.url, reading, time.time(), self._status)
                return self.page
            await self.settle()
        raise Stopped(f"{self.tab.url} could not be read")

    async def _read_frame(self, frames: list[Frame], index: int) -> Reading | None:
        frame = frames[index]
        if not isinstance(found := await self._run(frame, f"observe({index * _FRAME_SPAN})"), str):
            return None
        reading = msgspec.json.decode(found, type=Reading)
        for child in frame.child_frames if reading.frames else ():
            with suppress(Error):
                holder = await (await child.frame_element()).evaluate("frame => __precedent.idOf(frame)")
                if (node := holder + index * _FRAME_SPAN) in reading.frames and len(frames) < _MOST_FRAMES:
                    frames.append(child)
                    loaded = not child.url.startswith("chrome-error")
                    if loaded and (inner := await self._read_frame(frames, len(frames) - 1)):
                        _graft(reading, inner, node)
        return reading

    async def _run(self, frame: Frame, action: str) -> Any:
        try:
            async with asyncio.timeout(_LOAD_SECONDS):
                return await self._evaluate(frame, f"window.__precedent?.{action}")
        except TimeoutError:
            raise Stopped(f"{self.tab.url} stopped responding") from None
        except Error as error:
            if self.tab.is_closed() or "crashed" in error.message:
                raise
            return None

    async def _evaluate(self, frame: Frame, expression: str) -> Any:
        """Playwright's own way takes over twice as long, and is needed only to reach into a frame."""
        if frame != self.tab.main_frame:
            return await frame.evaluate(expression)
        asked = {"expression": expression, "awaitPromise": True, "returnByValue": True, "userGesture": True}
        answer = await self._session.send("Runtime.evaluate", asked)
        return None if "exceptionDetails" in answer else answer["result"].get("value")

    def _patience(self, began: float) -> float:
        """How many more seconds what is loading may be waited for. Zero if nothing is."""
        ends = [since + _ANNOUNCED_SECONDS for since in self._announced.values()]
        for request, since in self._open.items():
            ends.append(began + _LOAD_SECONDS if self._is_top(request) else min(since, began) + _PATIENCE_SECONDS)
        return max(0, max(ends, default=0) - time.monotonic())

    def _is_top(self, request: Request) -> bool:
        return request.is_navigation_request() and request.frame == self.tab.main_frame

    async def _watch(self) -> None:
        self.tab.on("request", self._started)
        self.tab.on("websocket", self._socket_opened)
        self.tab.on("response", self._answered)
        self.tab.on("requestfinished", self._ended)
        self.tab.on("requestfailed", self._ended)
        self.tab.on("close", lambda _: self._activity.set())
        self.tab.on("dialog", self._dismiss)
        self.tab.on("popup", lambda popup: popup.close())
        self._session.on("Page.frameRequestedNavigation", self._announce)
        for event in ("frameStoppedLoading", "navigatedWithinDocument", "frameDetached"):
            self._session.on(f"Page.{event}", self._call_off)
        await self._session.send("Page.enable")

    async def _dismiss(self, dialog: Dialog) -> None:
        """A question in a box is always answered with no."""
        self.alert = dialog.message
        with suppress(Error):
            await (dialog.accept() if dialog.type == "beforeunload" else dialog.dismiss())

    def _announce(self, event: dict[str, Any]) -> None:
        if event["url"].startswith("http"):
            self._announced[event["frameId"]] = time.monotonic()

    def _call_off(self, event: dict[str, Any]) -> None:
        if self._announced.pop(event["frameId"], None):
            self._activity.set()

    def _started(self, request: Request) -> None:
        kind, top = request.resource_type, self._is_top(request)
        if request.is_navigation_request():
            self._announced.clear()
        # Between two pages, any other request is the last word of the one that has gone.
        if top or self.tab.url != "about:blank":
            self._sentry.report(Attempt(request.method, request.url, _KINDS.get(kind, kind), top=top))
        # A shared worker's script is reported with no other header, and its end is never reported.
        if request.headers.keys() == {"accept"}:
            return
        # What a guarded press tried to send is known only once the proxy has had it.
        if kind in _AWAITED or (kind == "ping" and self.guard >= Guard.CAREFUL):
            self._open[request] = time.monotonic()
        if top and not request.redirected_from:
            self._loads += 1
            self._activity.set()

    def _socket_opened(self, socket: WebSocket) -> None:
        self._sentry.report(Attempt("GET", socket.url.replace("ws", "http", 1), "websocket"))

    def _answered(self, response: Response) -> None:
        is_code = response.request.resource_type == "script" or response.url.endswith((".js", ".jsx"))
        if is_code and response.url in self.site.origins:
            self._scripts[response.url] = response
        # "No content" leaves the page as it was.
        if not response.request.is_navigation_request() or response.status == HTTPStatus.NO_CONTENT:
            return
        if response.frame == self.tab.main_frame:
            self._status, self.failed_frames, self._pressed = response.status, [], False
            self._scripts = {}
            self._open = {request: since for request, since in self._open.items() if request == response.request}
        elif response.status >= HTTPStatus.BAD_REQUEST:
            self.failed_frames.append(response.url)

    def _ended(self, request: Request) -> None:
        self._open.pop(request, None)
        framed = request.is_navigation_request() and request.frame != self.tab.main_frame
        if framed and request.failure and "ABORTED" not in request.failure:
            self.failed_frames.append(request.url)
        self._activity.set()


def _graft(outer: Reading, inner: Reading, holder: int) -> None:
    for box in inner.boxes:
        box.parent = box.parent or holder
    outer.boxes += inner.boxes
    outer.lines += inner.lines
    outer.controls += inner.controls
    outer.fields += inner.fields
    outer.ticking |= inner.ticking
    outer.drew |= inner.drew
    outer.gained = max(outer.gained, inner.gained)
