"""The web console: server-rendered pages over the same core as the tools."""

from fastapi import FastAPI

from tool_service.console.pages import ROUTERS
from tool_service.console.rendering import Site
from tool_service.console.routing import no_such_page


def install_console(app: FastAPI) -> None:
    app.state.console = Site()
    for router in ROUTERS:
        app.include_router(router, include_in_schema=False)
    for status in (404, 405):
        app.add_exception_handler(status, no_such_page)
