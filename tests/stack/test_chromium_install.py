"""The order of ways to get a browser, on a PATH of scripts. Playwright is sent to a port that refuses."""

import socket
import subprocess
import sys

import pytest


@pytest.fixture
def setup(tmp_path):
    (tmp_path / "bin").mkdir()

    def run(**programs):
        for name, script in programs.items():
            path = tmp_path / "bin" / name.replace("_", "-")
            path.write_text(f"#!/bin/sh\n{script}\n")
            path.chmod(0o755)
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            env = {
                "PATH": str(tmp_path / "bin"),
                "HOME": str(tmp_path),
                "PLAYWRIGHT_BROWSERS_PATH": str(tmp_path / "browsers"),
                "PLAYWRIGHT_DOWNLOAD_HOST": f"http://127.0.0.1:{closed.getsockname()[1]}",
            }
            command = [sys.executable, "-m", "precedent_cli.stack", "chromium"]
            done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stderr
        return [line for line in done.stderr.splitlines() if not line.startswith(" ")]

    return run


pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, a browser is also found outside PATH")


def test_a_browser_on_the_path_is_enough(setup):
    assert setup(chromium="true") == []


def test_system_packages_come_after_playwright(setup):
    apt = '[ "$1" = update ] || /bin/ln -s /bin/true "$PATH/chromium"'
    assert setup(apt_get=apt, sudo='shift; [ "$1" = true ] || exec "$@"') == [
        "Installing Chromium through Playwright",
        "Refreshing the system's package list",
        "Installing Chromium from the system's packages",
    ]


def test_when_nothing_works_it_gives_the_one_command(setup):
    last = setup(apt_get="exit 100", sudo="exit 1")[-1]
    assert last.startswith("warning: there is no working Chromium")
    assert last.endswith("apt-get install -y chromium")
