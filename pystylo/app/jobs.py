"""Long work in the background, with progress and a way to cancel it."""

import secrets
from collections.abc import Callable
from threading import Event, Thread
from typing import Any

from pystylo.app.messages import explained
from pystylo.app.workspace import Json
from pystylo.support.progress import on_progress

_REMEMBERED = 50  # jobs that have ended


class Cancelled(BaseException):
    """Not an `Exception`, so that no handler inside a library takes it for a fault."""


class PageJob:
    """`status` has the `state` (working, done, failed or cancelled), the progress, and a `result` or `error`."""

    def __init__(self, work: Callable[["PageJob"], Any], command: str | None) -> None:
        self._command = command
        self.status: Json = {"id": secrets.token_hex(6), "state": "working", "task": "Starting"}
        self._cancelled, self._ended = Event(), Event()
        self.thread = Thread(target=self._do, args=[work], daemon=True)

    def cancel(self) -> None:
        """The job counts as cancelled at once, while its thread tidies up."""
        if not self._ended.is_set():
            self._cancelled.set()
            self._ended.set()

    def next_status(self) -> Json:
        """At once when the job ends, and otherwise after a moment."""
        self._ended.wait(0.25)
        return {"state": "cancelled"} if self._cancelled.is_set() else self.status

    def stop_if_cancelled(self) -> None:
        if self._cancelled.is_set():
            raise Cancelled

    def tell(self, task: str, done: int = 0, total: int | None = None) -> None:
        self.stop_if_cancelled()
        self.status = self.status | {"task": task, "share": done / total if total else None}

    def _do(self, work: Callable[["PageJob"], Any]) -> None:
        try:
            with on_progress(self.tell):
                result = work(self)
            self.status = self.status | {"state": "done", "result": result}
        except Cancelled:
            pass
        except Exception as error:
            self.status = self.status | {"state": "failed", "error": explained(error, self._command)}
        self._ended.set()


class Jobs:
    """The jobs of all pages. None stops another: a page cancels those whose answer it no longer wants."""

    def __init__(self) -> None:
        self._jobs: dict[str, PageJob] = {}

    def start(self, work: Callable[[PageJob], Any], command: str | None = None) -> Json:
        ended = [name for name, job in list(self._jobs.items()) if not job.thread.is_alive()]
        for name in ended[:-_REMEMBERED]:
            self._jobs.pop(name, None)
        job = PageJob(work, command)
        job.thread.start()
        self._jobs[job.status["id"]] = job
        return job.status

    def next_status(self, name: str) -> Json:
        return self._jobs[name].next_status() if name in self._jobs else {"state": "cancelled"}

    def cancel(self, name: str) -> None:
        if name in self._jobs:
            self._jobs[name].cancel()

    def cancel_all(self) -> None:
        """Before the app ends, so that no half-written run stays behind."""
        for job in list(self._jobs.values()):
            job.cancel()
            job.thread.join(2)
