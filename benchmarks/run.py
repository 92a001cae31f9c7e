"""Time pystylo beside its peers, on Linux, and print a Markdown table. See docs/speed.md."""

import argparse
import compileall
import re
import shlex
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from jobs import JOBS, Job
from timing import Cost, measure

HERE = Path(__file__).resolve().parent
SHORT = 10  # seconds; a shorter command is run three times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of source corpora")
    parser.add_argument("work", type=Path, help="a folder for the inputs that are built from them (3 GB)")
    parser.add_argument("--only", default="", metavar="REGEX", help="the jobs whose titles match")
    parser.add_argument("--no-peers", action="store_true", help="time pystylo alone")
    given = parser.parse_args()
    compileall.compile_dir(HERE.parent / "pystylo", quiet=1)  # as an installer does, and did for the peers
    print("| Job | pystylo | Fastest peer | Times as fast | Other peers |\n|---|---|---|---|---|")
    for job in JOBS:
        if re.search(given.only, job.title):
            print(row(job, given), flush=True)


def row(job: Job, given: argparse.Namespace) -> str:
    ours = median_cost(command(job.ours, given))
    available = {name: line for name, line in job.peers.items() if not given.no_peers and is_installed(name, line)}
    peers = sorted((median_cost(command(line, given)), name) for name, line in available.items())
    fastest, *others = [f"{name}: {cost}" for cost, name in peers] or [""]
    ratio = f"{peers[0][0].seconds / ours.seconds:.1f}" if peers else ""
    return f"| {job.title} | {ours} | {fastest} | {ratio} | {'; '.join(others)} |"


def median_cost(words: list[str]) -> Cost:
    first = measure(words)
    return sorted([first, measure(words), measure(words)])[1] if first.seconds < SHORT else first


def command(line: str, given: argparse.Namespace) -> list[str]:
    """`@name` stands for an input. It is built by another process, whose memory no later command inherits."""
    program, *words = shlex.split(line)
    start = {".py": [sys.executable, HERE / program], ".R": ["Rscript", HERE / program]}
    build = [sys.executable, HERE / "inputs.py", given.corpora.resolve(), given.work.resolve()]
    words = [subprocess.check_output([*build, w[1:]], text=True).strip() if w[0] == "@" else w for w in words]
    return [*map(str, start.get(Path(program).suffix, [sys.executable, "-m", program])), *words]


@cache
def is_installed(name: str, line: str) -> bool:
    if ".R " not in line:
        return True
    check = ["Rscript", "-e", f"library({name})"]
    return bool(shutil.which("Rscript")) and not subprocess.run(check, capture_output=True).returncode


if __name__ == "__main__":
    main()
