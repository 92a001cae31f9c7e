import socket
from threading import Thread

import pytest
from app.driving import App
from browser import chromium, page  # noqa: F401
from werkzeug.serving import make_server

from pystylo.app.guard import HOST, Guard
from pystylo.app.jobs import Jobs
from pystylo.app.routes import create_app
from pystylo.app.workers import Workers


@pytest.fixture(scope="session")
def workers():
    """Shared, since a process is slow to start."""
    return Workers()


@pytest.fixture
def address(tmp_path, monkeypatch, workers):
    """An app in this process, so that a test can watch its work. It starts in an empty folder."""
    monkeypatch.chdir(tmp_path)
    with socket.create_server((HOST, 0)) as listener:
        jobs = Jobs()
        guard = Guard(create_app(jobs, workers), listener.getsockname()[1])
        server = make_server(HOST, 0, guard, threaded=True, fd=listener.fileno())
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield guard.address
        server.shutdown()
        jobs.cancel_all()


@pytest.fixture
def app(page, address):  # noqa: F811
    return App(page, address)
