"""Start the server on loopback, and open a browser on it."""

import logging
import mimetypes
import os
import socket
import tempfile
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Thread

import waitress
from flask import request_started

from pystylo.app.guard import HOST, Guard
from pystylo.app.jobs import Jobs
from pystylo.app.routes import create_app
from pystylo.app.workers import Workers
from pystylo.app.workspace import RESULTS, begin_with, saved_forms
from pystylo.reading.example import EXAMPLE
from pystylo.studies.study import Study
from pystylo.support.errors import InputError

_LARGEST_UPLOAD = 1 << 40


def serve(corpus: str | None, port: int, browser: bool) -> None:
    """Work in the current folder until interrupted."""
    if corpus and corpus != EXAMPLE and not Path(corpus).exists():
        raise InputError(f"{corpus} does not exist. Leave it out, and choose your texts in the app.")
    listener, jobs = _listen(port), Jobs()
    app = create_app(jobs, Workers())
    if corpus or (Path(str(Study.corpus)).exists() and not saved_forms()):
        begin_with(corpus or str(Study.corpus))
    guard = Guard(app, listener.getsockname()[1])
    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(kind, suffix)  # Windows may have another type on record, which the browser would refuse
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue of requests is no news
    server = waitress.create_server(guard, sockets=[listener], threads=12, max_request_body_size=_LARGEST_UPLOAD)
    print(
        f"pystylo is running at this private address:\n  {guard.address}\n"
        f"Results go to {RESULTS.resolve()}\nKeep this window open while you work. Ctrl+C stops the app.",
        flush=True,
    )
    with ExitStack() as stack:
        stack.callback(jobs.cancel_all)
        if browser:
            stack.callback(_remove, page := _doorway(guard.address))
            stack.enter_context(request_started.connected_to(lambda _: _remove(page), app))
            Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
        server.run()


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except (OSError, OverflowError) as error:
        raise InputError(f"--port {port} is in use or not allowed. Leave it out to take a free one.") from error


def _doorway(address: str) -> Path:
    """A page that only this user can read, and that leads to the address.

    The browser is started on this page because its arguments show in everyone's process list. The page
    lies in the home folder because a browser in a snap can read neither hidden nor temporary folders.
    """
    home = Path.home() if os.access(Path.home(), os.W_OK) else None
    with tempfile.NamedTemporaryFile("w", prefix="pystylo-", suffix=".html", dir=home, delete=False) as file:
        file.write(f'<meta http-equiv="refresh" content="0;url={address}"><a href="{address}">Open pystylo</a>')
    return Path(file.name)


def _remove(page: Path) -> None:
    with suppress(OSError):  # gone already, or still held by the browser
        page.unlink()
