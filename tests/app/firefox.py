"""Debian's Firefox, driven through its own Marionette protocol, since Playwright needs a build of its own."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

_PATIENCE = 60  # seconds
# Firefox looks up no host, and sends all but loopback to a port of ours that answers nothing.
_SETTINGS = {
    "marionette.port": 0,
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def eventually(check):
    deadline = time.monotonic() + _PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, "Firefox never got there"
        time.sleep(0.05)
    return result


@contextmanager
def firefox():
    """A session without a window, in which looking for an element waits for it."""
    if not (program := shutil.which("firefox-esr")):
        pytest.skip("there is no firefox-esr on PATH")
    marionette = pytest.importorskip("marionette_driver.marionette")
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile, socket.create_server(("127.0.0.1", 0)) as dead_end:
        settings = _SETTINGS | {"network.proxy.socks_port": dead_end.getsockname()[1]}
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items())
        Path(profile, "user.js").write_text("".join(lines))
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        with subprocess.Popen(command) as process:
            try:
                note = Path(profile, "MarionetteActivePort")
                session = marionette.Marionette(
                    "127.0.0.1", int(eventually(lambda: note.exists() and note.read_text()))
                )
                session.start_session({"timeouts": {"implicit": _PATIENCE * 1000}})
                yield session
                session.delete_session()
            finally:
                process.terminate()
