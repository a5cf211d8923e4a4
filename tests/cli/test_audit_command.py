import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from precedent_cli.shell import bundled
from tests.support.command import run_json

pytestmark = pytest.mark.browser


@pytest.fixture
def shop():
    handler = functools.partial(SimpleHTTPRequestHandler, directory=bundled("seed_history") / "shop")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/store_v{{version}}/index.html"
        server.shutdown()


def test_a_pipeline_is_stopped_by_a_regression_and_gets_a_report(tmp_path, shop):
    def audit(*arguments, status):
        return run_json(tmp_path, "audit", *arguments, "--site", "shop", "--fail-on", "regression", status=status)

    first = audit(shop, "--version", "v1", status=0)
    assert all(Path(finding["screenshot"]).stat().st_size for finding in first["findings"])
    assert {finding["pattern"] for finding in audit("--version", "v2", status=0)["fixed"]} == {
        "hidden_fee",
        "prechecked_addon",
    }
    third = audit("--version", "v3", "--report", tmp_path / "report.html", status=1)
    [fee] = [finding for finding in third["findings"] if finding["status"] == "regression"]
    assert (fee["pattern"], third["failed"]) == ("hidden_fee", [f"regression: {fee['id']}"])
    report = (tmp_path / "report.html").read_text()
    assert report.count('<img src="data:image/') == len(third["findings"])
    assert "Rogue malware" in report
    missing = audit("--version", "v4", status=1)
    assert (missing["fixed"], len(missing["not_checked"])) == ([], len(third["findings"]))
