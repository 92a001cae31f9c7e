"""Stand-ins for long studies. A worker process imports them by name."""

import os
import time
from pathlib import Path

from pystylo.app.running import main_finding
from pystylo.support.progress import track


def held_back(study, corpus):
    """`describe` waits until there is a file named go."""
    for _ in track(iter(lambda: study.command != "describe" or Path("go").exists(), True), "Pondering"):
        time.sleep(0.01)
    return main_finding(study, corpus)


def deaf(study, corpus):
    """Like a large tree in SciPy, this never looks up from its work."""
    Path(study.writing.out, "half-written.csv").touch()
    Path("pid").write_text(str(os.getpid()))
    for _ in track(range(2), "Pondering"):
        time.sleep(0.1)
    time.sleep(600)
