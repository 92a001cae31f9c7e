"""The corpus that is kept in memory between runs."""

from collections.abc import Iterable
from pathlib import Path
from threading import Lock

from pystylo.app.workspace import digest
from pystylo.corpus.corpus import Corpus
from pystylo.distances.matrix import Distances
from pystylo.features.table import FeatureTable
from pystylo.reading.inventory import input_files
from pystylo.studies.options import options_of
from pystylo.studies.sources import read_source
from pystylo.studies.study import Study
from pystylo.stylo.tables import is_stylo_table, read_stylo_table

_READING = [about.name for about in options_of(Study) if about.section == "Read" or about.name == "language"]
_SMALL = 1 << 24  # bytes


class LoadedCorpus:
    """Reads again only when a reading option or a file has changed."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._kept: tuple[str, Corpus] | None = None

    def rows_of(self, study: Study) -> Corpus | FeatureTable | Distances:
        """Whatever the study's corpus is: texts, or a table of numbers."""
        path = str(study.corpus)
        return read_stylo_table(path, study.reading.encoding) if is_stylo_table(Path(path)) else self.texts_of(study)

    def texts_of(self, study: Study) -> Corpus:
        with self._lock:
            source = reading_stamp(study)
            if self._kept is None or self._kept[0] != source:
                self._kept = None  # one corpus in memory at a time
                self._kept = source, read_source(str(study.corpus), study.reading, study.tokenising, [])
            corpus = self._kept[1].tokenised(study.tokenising.tokeniser())
            corpus.tokens  # noqa: B018 (under the lock, so that two jobs never both tokenise)
            return corpus


def reading_stamp(study: Study) -> str:
    """Changes whenever reading the study's corpus would give something else."""
    files = {name: path for name, path in study.inputs().items() if name in _READING}
    options = [getattr(study, name) for name in _READING if name not in files]
    return digest(repr([options, Path(str(study.corpus)).resolve(), files_stamp(files.values())]).encode(), 16)


def files_stamp(inputs: Iterable[Path]) -> str:
    """Changes with any file of the inputs. A lone small file goes by its contents, so its copy has its stamp."""
    stamps: list[object] = []
    for path in inputs:
        files = [(name, Path(file).stat()) for name, file in input_files(path)]
        if len(files) == 1 and path.is_file() and files[0][1].st_size < _SMALL:
            stamps.append(digest(path.read_bytes(), 16))
        else:
            stamps += [(name, status.st_size, status.st_mtime_ns) for name, status in files]
    return digest(repr(stamps).encode(), 16)
