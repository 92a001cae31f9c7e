"""Use every core for work that NumPy, SciPy and Arrow do outside the interpreter lock."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def workers() -> int:
    return min(cores(), 8)  # more than this add memory, not speed


def parallel_map(function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """Results in the order of the items. Few items are taken ahead, so a stream stays a stream."""
    if isinstance(items, Sized) and len(items) < 2:  # not worth a thread
        yield from map(function, items)
        return
    pool, running = ThreadPoolExecutor(workers()), deque[Future[R]]()
    try:
        for item in items:
            running.append(pool.submit(function, item))
            if len(running) > 2 * workers():
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except BaseException:  # Ctrl-C, or a cancel, need not wait for the work under way
        pool.shutdown(wait=False, cancel_futures=True)
        raise
    pool.shutdown()
