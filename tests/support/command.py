"""Running the installed command as a user would."""

import json
import os
import subprocess
import sys
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("precedent"))


def run(home, *arguments, today="2026-09-29", input=None, **environment):
    env = {**os.environ, "PRECEDENT_HOME": str(home), "PRECEDENT_TODAY": today or "", **environment}
    command = [COMMAND, *map(str, arguments)]
    return subprocess.run(command, env=env, input=input, capture_output=True, text=True, timeout=600, check=False)


def run_json(home, *arguments, status=0, **options):
    done = run(home, *arguments, "--json", **options)
    assert done.returncode == status, done.stderr or done.stdout
    return json.loads(done.stdout)
