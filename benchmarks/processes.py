"""Times work in a new process with one thread, so that nothing is computed beforehand."""

import json
import os
import resource
import subprocess
import sys
from collections.abc import Callable
from time import process_time
from typing import Any

ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
# Two timings of the same work differ by up to this much on a busy machine.
NOISE = 1.25

_CHILD = "--measure"


def measure(*job: object) -> dict[str, Any]:
    """The job's `answer`, its CPU `seconds` and its peak `megabytes`, from a new run of this script."""
    command = [sys.executable, sys.argv[0], _CHILD, json.dumps(job)]
    result: dict[str, Any] = json.loads(subprocess.check_output(command, env=os.environ | ONE_THREAD))
    return result


def quickest(repeats: int, *job: object) -> dict[str, Any]:
    return min((measure(*job) for _ in range(repeats)), key=lambda run: run["seconds"])


def enter(main: Callable[[], int], prepare: Callable[..., Callable[[], object]]) -> None:
    """Run `main`; or, in a process that `measure` started, time the work that `prepare(*job)` returns."""
    if sys.argv[1:2] != [_CHILD]:
        sys.exit(main())
    work = prepare(*json.loads(sys.argv[2]))
    start = process_time()
    answer = work()
    seconds = process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps({"answer": answer, "seconds": seconds, "megabytes": peak / 1e6}, default=str))
