"""Run the readers' jobs in their order: here at first, and on every core once that is worth the start of processes."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from typing import TypeVar

from pystylo.reading.documents import Documents, Job
from pystylo.support.threads import workers

T = TypeVar("T")

PATIENCE = 1.0  # seconds of parsing


def run_jobs(parts: Iterable[tuple[T, Documents | Job]]) -> Iterator[tuple[T, Documents]]:
    """The same stream with each job done. Threads would not help, since they spend their time waiting for locks."""
    parts, spent = iter(parts), 0.0
    for tag, part in parts:
        if not isinstance(part, Documents):
            began, part = time.perf_counter(), part()
            spent += time.perf_counter() - began
        yield tag, part
        if spent >= PATIENCE and workers() > 1:
            yield from _in_processes(parts)


def _in_processes(parts: Iterator[tuple[T, Documents | Job]]) -> Iterator[tuple[T, Documents]]:
    """Few jobs are taken ahead, so it stays a stream."""
    from loky import ProcessPoolExecutor  # unlike multiprocessing, it never runs the user's script

    waiting: deque[tuple[T, Documents | Future[Documents]]] = deque()
    with ProcessPoolExecutor(workers()) as pool:
        for tag, part in parts:
            waiting.append((tag, part if isinstance(part, Documents) else pool.submit(part)))
            while len(waiting) > 2 * workers():
                yield _done(*waiting.popleft())
        yield from (_done(*entry) for entry in waiting)


def _done(tag: T, part: Documents | Future[Documents]) -> tuple[T, Documents]:
    return tag, part if isinstance(part, Documents) else part.result()
