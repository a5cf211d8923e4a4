"""Self-contained documents, which carry their own style sheet."""

import base64
import hashlib
import re

from fastapi import Response
from fastapi.responses import HTMLResponse


def attachment(name: str) -> dict[str, str]:
    safe = re.sub(r"[^A-Za-z0-9._]+", "-", name)
    return {"Content-Disposition": f'attachment; filename="{safe}"'}


def document(html: str, download: str | None = None) -> Response:
    """The policy allows that one style sheet, by its hash, and nothing else."""
    style = html.partition("<style>")[2].partition("</style>")[0]
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'sha256-{digest}'; img-src data:; base-uri 'none'; frame-ancestors 'none'"
    return HTMLResponse(html, headers={"Content-Security-Policy": policy, **(attachment(download) if download else {})})
