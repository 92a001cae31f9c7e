"""Progress of long work. The library only announces it; a front end may listen."""

from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Listener = Callable[[str, int, int | None], None]

_listener: ContextVar[Listener] = ContextVar("listener", default=lambda task, done, total: None)


@contextmanager
def on_progress(listener: Listener) -> Iterator[None]:
    """Call `listener(task, done, total)` as work advances. It can cancel the work by raising.

    >>> with on_progress(print):
    ...     _ = list(track("a", "Reading"))
    Reading 0 1
    Reading 1 1
    """
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def track(items: Iterable[T], task: str, total: int | None = None) -> Iterator[T]:
    """Yield the items, announcing each as a step of the task."""
    if total is None and isinstance(items, Sized):
        total = len(items)
    announce = _listener.get()
    announce(task, 0, total)
    for done, item in enumerate(items, 1):
        yield item
        announce(task, done, total)
