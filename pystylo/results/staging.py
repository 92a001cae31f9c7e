"""Files are written aside, in the background, while the next ones are being made."""

import hashlib
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from pathlib import Path
from threading import Event

from pystylo.support.progress import track

_WRITERS = 3  # a sweep has two large tables; a third writer keeps figures from waiting behind them in memory


class Staging(AbstractContextManager["Staging"]):
    """A folder that fills with files. Leaving it as a context stops whatever is still being written."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._pool, self._stopped = ThreadPoolExecutor(_WRITERS), Event()
        self._digests: dict[str, Future[str]] = {}

    def __exit__(self, *error: object) -> None:
        self._stopped.set()
        self._pool.shutdown(cancel_futures=True)

    def write(self, name: str, parts: Iterable[bytes]) -> None:
        """Start on a file. Its parts are asked for in another thread."""
        self._digests[name] = self._pool.submit(self._write, self.folder / name, parts)

    def read(self, name: str) -> bytes:
        self._digests[name].result()
        return (self.folder / name).read_bytes()

    def digests(self) -> dict[str, str]:
        """The SHA-256 of each file, once all are written."""
        return {name: digest.result() for name, digest in track(self._digests.items(), "Writing")}

    def _write(self, path: Path, parts: Iterable[bytes]) -> str:
        digest = hashlib.sha256()
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            for part in parts:
                if self._stopped.is_set():
                    break
                file.write(part)
                digest.update(part)
        return digest.hexdigest()
