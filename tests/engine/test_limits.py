"""A few of the cases of benchmarks/limits.py, each in a process whose memory is capped."""

import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "limits.py"
QUICK = {
    "odds --size 25 --balls 10000 --draws 9000 --json": "done",
    "odds --patterns patterns-30.txt": "done",
    "wait --cards 100000 --layout pool": "done",
    "odds --paytable /dev/zero": "refused",
    "odds --patterns tangled.txt": "refused",
    "cards --seed s --count 100001": "refused",
}


def test_work_at_a_limit_fits_in_memory_and_work_past_it_takes_none():
    run = subprocess.run([sys.executable, SCRIPT, "--memory-only", *QUICK], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    rows = [line.split(maxsplit=3) for line in run.stdout.split("\n\n")[0].splitlines()[1:]]
    assert {command: verdict for verdict, _, _, command in rows} == QUICK
