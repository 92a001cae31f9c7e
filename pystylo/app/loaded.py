"""The corpus that is kept in memory between runs, and what the page shows of it."""

from collections import Counter
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_summary
from pystylo.corpus.metadata import Metadata
from pystylo.reading.inventory import input_files
from pystylo.studies.options import options_of
from pystylo.studies.study import Study
from pystylo.stylo.tables import is_stylo_table, read_stylo_table
from pystylo.support.errors import InputError

_MOST_VALUES, _FIRST_DOCUMENTS, _OPENING_WORDS = 3000, 8, 16
_READING = [about for about in options_of(Study) if about.section == "Read" or about.name == "language"]


class LoadedCorpus:
    """Reads again only when a reading option or a file has changed."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._kept: tuple[object, Corpus] | None = None

    def of(self, study: Study) -> Corpus | None:
        """The study's corpus; or nothing for a table of stylo's, which a study reads for itself."""
        return None if is_stylo_table(Path(str(study.corpus))) else self.texts_of(study)

    def texts_of(self, study: Study) -> Corpus:
        with self._lock:
            source = _source(study)
            if self._kept is None or self._kept[0] != source:
                self._kept = None  # one corpus in memory at a time
                self._kept = source, study.read()
            corpus = self._kept[1].tokenised(study.tokenising.tokeniser())
            corpus.tokens  # noqa: B018 (under the lock, so that two jobs never both tokenise)
            return corpus


def _source(study: Study) -> object:
    """The reading options, and the size and time of each file."""
    inputs = [path for name, path in study.inputs().items() if name in {about.name for about in _READING}]
    files = [Path(file) for path in inputs for _, file in input_files(path)]
    stamps = [(file, (status := file.stat()).st_size, status.st_mtime_ns) for file in files]
    return [getattr(study, about.name) for about in _READING], stamps


def overview(study: Study, corpus: Corpus | None) -> dict[str, Any]:
    """What was read, its columns with their values, and what the study's filters leave of it."""
    if corpus is None:
        table = read_stylo_table(str(study.corpus), study.reading.encoding)
        return {"table": table.headline(), "columns": _columns(table.metadata)}
    read = {"read": corpus_summary(corpus), "notes": corpus.notes, "columns": _columns(corpus.metadata)}
    try:
        selected = study.selecting.select(corpus)
    except InputError as error:  # the columns are still needed, to mend the filter
        return read | {"error": str(error)}
    return read | {"selected": corpus_summary(selected), "notes": selected.notes, "first": _first_documents(selected)}


def _columns(metadata: Metadata) -> list[dict[str, Any]]:
    return [_column(name, values.tolist()) for name, values in metadata.columns.items()]


def _column(name: str, values: list[str]) -> dict[str, Any]:
    counts = Counter(values)
    commonest = counts.most_common(_MOST_VALUES)
    return {"name": name, "values": commonest, "distinct": len(counts) - ("" in counts), "empty": counts[""]}


def _first_documents(corpus: Corpus) -> list[tuple[str, int, str]]:
    first = corpus.take(np.arange(min(len(corpus), _FIRST_DOCUMENTS)))
    openings = first.tokens.quote(first.starts, first.starts + np.minimum(first.lengths, _OPENING_WORDS))
    return list(zip(first.metadata.names.tolist(), first.lengths.tolist(), openings, strict=True))
