"""What every console route shares: its security headers, and errors that a person can read."""

import logging
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse
from fastapi.routing import APIRoute

from tool_service.console.links import url
from tool_service.console.rendering import sentence
from tool_service.console.visit import by_script, render
from tool_service.errors import HANDLED, as_json, explain

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
FAULT = "something went wrong in the service; its log has the cause"
_TITLES = {403: "That is not allowed", 404: "Not found", 429: "Too many requests", 503: "The record is out of reach"}
log = logging.getLogger("precedent.console")


class ConsoleRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            try:
                response = await handle(request)
            except HANDLED as error:
                status, text, headers = explain(error)
                response = _refusal(request, status, text)
                response.headers.update(headers or {})
            except Exception:
                log.exception("a console page failed")
                response = _refusal(request, 500, FAULT)
            return _secured(response)

        return guarded


def console_router() -> APIRouter:
    return APIRouter(route_class=ConsoleRoute)


async def no_such_page(request: Request, error: Exception) -> Response:
    """A browser gets a page for an address that leads nowhere. A program still gets the API's JSON."""
    if "text/html" not in request.headers.get("accept", "") or "authorization" in request.headers:
        return await as_json(request, error)
    return _secured(_refusal(request, explain(error)[0], "there is no page at this address"))


def _secured(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _refusal(request: Request, status: int, text: str) -> Response:
    if by_script(request):
        # A refused form is an ordinary outcome, which a browser would log as a failure under its own status.
        plain = sentence(text).encode(errors="replace")
        return PlainTextResponse(plain, 200 if status in (404, 422) else status, {"X-Refused": str(status)})
    if status == 401:
        address = request.url.path + (f"?{request.url.query}" if request.url.query else "")
        return RedirectResponse(url("/sign-in", next=request.method == "GET" and address != "/" and address), 303)
    visit = getattr(request.state, "visit", None)
    values = {"title": _TITLES.get(status, "That did not work"), "text": text, "posted": request.method == "POST"}
    return HTMLResponse(
        visit.html("error.html", **values) if visit else render(request, "error.html", **values), status
    )
