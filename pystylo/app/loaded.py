"""The corpus that is kept in memory between runs."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from threading import Lock

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.measurements import Measurements
from pystylo.reading.inventory import input_files
from pystylo.reading.measurements import holds_measurements
from pystylo.studies.options import options_of
from pystylo.studies.study import Study
from pystylo.stylo.tables import is_stylo_table
from pystylo.support.errors import InputError

_READING = [about.name for about in options_of(Study) if about.section == "Read" or about.name == "language"]
_SMALL = 1 << 24  # bytes


class LoadedCorpus:
    """Reads again only when a reading option or a file has changed."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._kept: tuple[str, Corpus] | None = None

    def of(self, study: Study) -> Corpus | None:
        """The study's corpus; or nothing for a table of numbers, which a study reads for itself."""
        path = Path(str(study.corpus))
        if is_stylo_table(path):
            return None
        try:
            corpus = self.texts_of(study)
        except InputError:
            if study.reading.text_column or not holds_measurements(path, study.reading.encoding):
                raise
            return None
        return None if isinstance(corpus, Measurements) else corpus

    def texts_of(self, study: Study) -> Corpus:
        with self._lock:
            source = reading_stamp(study)
            if self._kept is None or self._kept[0] != source:
                self._kept = None  # one corpus in memory at a time
                self._kept = source, study.read()
            corpus = self._kept[1].tokenised(study.tokenising.tokeniser())
            corpus.tokens  # noqa: B018 (under the lock, so that two jobs never both tokenise)
            return corpus


def reading_stamp(study: Study) -> str:
    """Changes whenever reading the study's corpus would give something else."""
    files = {name: path for name, path in study.inputs().items() if name in _READING}
    options = [getattr(study, name) for name in _READING if name not in files]
    return _digest(repr([options, Path(str(study.corpus)).resolve(), files_stamp(files.values())]).encode())


def files_stamp(inputs: Iterable[Path]) -> str:
    """Changes with any file of the inputs. A lone small file goes by its contents, so its copy has its stamp."""
    stamps: list[object] = []
    for path in inputs:
        files = [(name, Path(file).stat()) for name, file in input_files(path)]
        if len(files) == 1 and path.is_file() and files[0][1].st_size < _SMALL:
            stamps.append(_digest(path.read_bytes()))
        else:
            stamps += [(name, status.st_size, status.st_mtime_ns) for name, status in files]
    return _digest(repr(stamps).encode())


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
