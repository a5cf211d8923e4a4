import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from precedent.errors import Unavailable
from precedent_cli.stack.installs import Installer
from precedent_cli.stack.processes import Child, Stopped
from tests.support.stack import wait_for
from tests.support.stack_up import still_running

SLEEPER = [sys.executable, "-c", "import time; time.sleep(600)"]


def test_stopping_ends_what_the_child_started_too(tmp_path):
    with Child("tree", ["sh", "-c", "sleep 600 & wait"], tmp_path, os.environ) as child:
        started = wait_for(lambda: psutil.Process(child.pid).children(), "the grandchild")
    wait_for(lambda: not still_running(started), "the grandchild to end")
    assert not (tmp_path / "tree.pid").exists()


def test_a_leftover_of_an_earlier_run_is_ended_first(tmp_path):
    with subprocess.Popen(SLEEPER, start_new_session=True) as leftover:
        process = psutil.Process(leftover.pid)
        (tmp_path / "part.pid").write_text(f"{leftover.pid} {process.create_time()}")
        with Child("part", SLEEPER, tmp_path, os.environ):
            assert still_running([process]) == []


def test_a_stranger_that_got_the_same_process_id_is_left_alone(tmp_path):
    with subprocess.Popen(SLEEPER, start_new_session=True) as stranger:
        (tmp_path / "part.pid").write_text(f"{stranger.pid} 1000000000.0")
        with Child("part", SLEEPER, tmp_path, os.environ):
            survived = stranger.poll() is None
        stranger.kill()
    assert survived


def test_installs_at_once_build_once(tmp_path):
    built = []

    def install(_):
        return Installer(tmp_path, lambda line: None).once("thing", "1", "a thing", built.append)

    with ThreadPoolExecutor(6) as pool:
        folders = set(pool.map(install, range(6)))
    assert [*folders] == built


def test_a_failed_install_shows_why_and_is_redone_from_nothing(tmp_path):
    installer = Installer(tmp_path, lambda line: None)

    def broken(folder):
        installer.step("fetching", ["sh", "-c", "touch half; echo no space left; exit 1"], folder)

    with pytest.raises(Unavailable, match=r"fetching failed; .*\n    no space left"):
        installer.once("thing", "1", "a thing", broken)
    folder = installer.once("thing", "1", "a thing", lambda folder: None)
    assert [path.name for path in folder.iterdir()] == [".installed"]


def test_an_install_ends_when_the_stack_stops(tmp_path):
    installer = Installer(tmp_path, lambda line: None)
    threading.Timer(0.2, installer.stopping.set).start()
    with pytest.raises(Stopped):
        installer.once("thing", "1", "a thing", lambda folder: installer.step("waiting", SLEEPER, folder))
    assert not list(tmp_path.glob("*/.installed"))
