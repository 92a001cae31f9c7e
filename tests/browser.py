"""A real browser for tests. A folder's conftest.py takes the fixtures with `from browser import chromium, page`."""

import shutil
from contextlib import contextmanager

import pytest

LAPTOP = {"width": 1366, "height": 768}
# The browser makes no requests of its own, and can find no host but this machine.
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@contextmanager
def launched():
    """The `chromium` on PATH, without a window."""
    if not (program := shutil.which("chromium")):
        pytest.skip("there is no chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_OFFLINE)


@pytest.fixture(scope="module")
def chromium():
    """One for each module, since Playwright cannot be started twice at once."""
    with launched() as browser:
        yield browser


@pytest.fixture
def page(chromium):
    """A fresh page at laptop size. An uncaught error in a script, or a breach of its policy, fails the test."""
    faults = []
    with chromium.new_context(viewport=LAPTOP) as context:
        context.set_default_timeout(20_000)
        context.on("weberror", lambda event: faults.append(str(event.error)))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        yield context.new_page()
    assert not faults, faults
