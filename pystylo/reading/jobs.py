"""Run the readers' jobs on every core, keeping their order."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack
from typing import TypeVar

from pystylo.reading.documents import Documents, Job
from pystylo.support.threads import cores

T = TypeVar("T")

PATIENCE = 1.0  # seconds of parsing in Python, after which processes are worth their start


def run_jobs(parts: Iterable[tuple[T, Documents | Job]]) -> Iterator[tuple[T, Documents]]:
    """The same stream with each job done. Few jobs are taken ahead, so it stays a stream."""
    workers, in_python = min(cores(), 8), 0.0
    waiting: deque[tuple[T, Documents | Future[Documents]]] = deque()
    processes: Executor | None = None

    def timed(job: Job) -> Documents:
        nonlocal in_python
        began, documents = time.thread_time(), job.work()
        in_python += time.thread_time() - began if job.in_python else 0
        return documents

    with ExitStack() as stack:
        threads = stack.enter_context(ThreadPoolExecutor(workers))
        for tag, part in parts:
            if isinstance(part, Documents):
                waiting.append((tag, part))
            elif part.in_python and workers > 1 and in_python >= PATIENCE:
                from loky import ProcessPoolExecutor  # unlike multiprocessing, it never runs the user's script

                processes = processes or stack.enter_context(ProcessPoolExecutor(workers))
                waiting.append((tag, processes.submit(part.work)))
            else:
                waiting.append((tag, threads.submit(timed, part)))
            while waiting and (len(waiting) > 2 * workers or isinstance(waiting[0][1], Documents)):
                yield _done(*waiting.popleft())
        yield from (_done(*entry) for entry in waiting)


def _done(tag: T, part: Documents | Future[Documents]) -> tuple[T, Documents]:
    return tag, part if isinstance(part, Documents) else part.result()
