"""Studies run in processes of their own, since only a process can be stopped in the middle of any computation."""

import gc
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from queue import Empty, LifoQueue
from threading import Thread
from typing import Any

from pystylo.app.jobs import Cancelled, PageJob
from pystylo.corpus.corpus import Corpus
from pystylo.support.errors import InputError
from pystylo.support.progress import on_progress

_AT_ONCE = 2  # so that a quick question need not wait for a slow one
_GRACE = 0.7  # seconds in which cancelled work may stop by itself, and so keep what it has counted
_MOMENT = 0.05
_SLOW_IMPORTS = ("pystylo.studies.running", "pystylo.studies.delta", "matplotlib.figure")

Work = Callable[[Corpus | None], object]


class Worker:
    """A process that keeps the last corpus that it was given. It starts when it is first needed."""

    def __init__(self) -> None:
        self.process: Any = None
        self._holds: Hashable = None

    def start(self) -> None:
        if self.process is None or not self.process.is_alive():
            context = multiprocessing.get_context("spawn")
            self._pipe, other_end = context.Pipe()
            settings = gc.get_threshold()[0], sys.getswitchinterval()
            self.process = context.Process(target=_serve, args=[other_end, *settings], daemon=True)
            self.process.start()
            self._holds = None
            other_end.close()

    def do(self, job: PageJob, work: Work, corpus: Corpus | None, key: Hashable) -> Any:
        """What `work(corpus)` gives there. `key` tells whether the corpus is the one that it holds."""
        self.start()
        try:
            self._pipe.send((work, Path.cwd(), [] if key == self._holds else [corpus]))
            self._holds = key
            end = self._follow(job)
        except (EOFError, ConnectionError):
            raise MemoryError from None  # which is why a system ends a process
        if isinstance(end, BaseException):
            raise end
        return end

    def _follow(self, job: PageJob) -> object:
        try:
            while True:
                job.stop_if_cancelled()
                if self._pipe.poll(_MOMENT):
                    kind, news = self._pipe.recv()
                    if kind == "end":
                        return news
                    job.tell(*news)
        except Cancelled:
            self._stop()
            raise

    def _stop(self) -> None:
        from loky.backend.utils import kill_process_tree

        deadline = time.monotonic() + _GRACE
        with suppress(EOFError, ConnectionError):
            self._pipe.send(None)
            while time.monotonic() < deadline:
                if self._pipe.poll(_MOMENT) and self._pipe.recv()[0] == "end":
                    return
        kill_process_tree(self.process)
        self.process = None
        self.start()


class Workers:
    def __init__(self) -> None:
        self._idle = LifoQueue[Worker]()  # the last one used holds the corpus
        for _ in range(_AT_ONCE):
            self._idle.put(worker := Worker())
        worker.start()

    @contextmanager
    def one_for(self, job: PageJob) -> Iterator[Worker]:
        worker = None
        while worker is None:
            try:
                worker = self._idle.get(timeout=_MOMENT)
            except Empty:
                job.tell("Waiting for another question")
        try:
            yield worker
        finally:
            self._idle.put(worker)


def _serve(pipe: Connection, gc_threshold: int, switch_interval: float) -> None:
    """The life of a worker, which ends with the app's."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(gc_threshold)
    sys.setswitchinterval(switch_interval)
    multiprocessing.current_process().daemon = False  # a study may start processes of its own
    Thread(target=_end_with_parent, daemon=True).start()
    for module in _SLOW_IMPORTS:
        import_module(module)
    held = [None]
    with suppress(EOFError, ConnectionError):
        while True:
            if request := pipe.recv():  # or else a call to stop, which `_attempt` has seen coming
                work, folder, new = request
                held = new or held
                os.chdir(folder)
                pipe.send(("end", _attempt(work, held[0], pipe)))


def _attempt(work: Work, corpus: Corpus | None, pipe: Connection) -> object:
    """What the work gives, or what went wrong."""
    last_told = 0.0

    def tell(task: str, done: int, total: int | None) -> None:
        nonlocal last_told
        if time.monotonic() - last_told > _MOMENT:
            if pipe.poll():
                raise Cancelled
            pipe.send(("progress", (task, done, total)))
            last_told = time.monotonic()

    try:
        with on_progress(tell):
            return work(corpus)
    except (Cancelled, InputError, OSError, MemoryError) as error:
        return error
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)  # a traceback cannot be sent
        return RuntimeError(repr(error))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
