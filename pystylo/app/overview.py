"""What the pages show of a corpus."""

import numpy as np

from pystylo.app.columns import column_outlines
from pystylo.app.loaded import LoadedCorpus
from pystylo.app.menus import lacks
from pystylo.app.messages import spoken
from pystylo.app.workspace import Json
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_summary
from pystylo.reading.files import File
from pystylo.reading.tables import TABLE_FORMATS
from pystylo.studies.study import Study
from pystylo.support.arrays import factorise
from pystylo.support.errors import InputError

_OPENING_WORDS, _MOST_OPENINGS = 14, 5000
_PAGE = 3000  # words of a text that are sent at once


def overview(study: Study, loaded: LoadedCorpus) -> Json:
    """What was read, its columns, and what the study's filters leave of it."""
    try:
        corpus = loaded.rows_of(study)
    except InputError as error:  # a table that lacks the column of texts tells which it has
        return {"error": spoken(error), "columns": [], "headers": error.message.values.get("columns", [])}
    if type(corpus) is not Corpus:
        metadata = corpus.metadata
        return {"table": corpus.headline(), "columns": column_outlines(metadata), "author": metadata.author}
    read: Json = {"read": corpus_summary(corpus), "author": corpus.metadata.author, "lacks": lacks(corpus)}
    if File.at(str(study.corpus)).suffix in TABLE_FORMATS:
        read["headers"] = [study.reading.text_column or "text", *corpus.metadata.columns]
    try:
        selected = study.selecting.select(corpus)
        read["selected"] = corpus_summary(selected)
    except InputError as error:  # the columns are still needed, to mend the filter
        selected, read["error"] = corpus, spoken(error)
    return read | {"notes": list(map(spoken, selected.notes)), "columns": column_outlines(selected.metadata)}


def documents(study: Study, corpus: Corpus) -> Json:
    """The whole table of documents. A column is its distinct values, and for each document the place of its own."""
    try:
        selected = np.isin(corpus.rows, study.selecting.select(corpus).rows)
    except InputError:
        selected = np.zeros(len(corpus), bool)
    columns = {name: factorise(values) for name, values in corpus.metadata.columns.items()}
    stops = corpus.starts + np.minimum(corpus.lengths, _OPENING_WORDS)
    return {
        "names": corpus.metadata.names.tolist(),
        "words": corpus.lengths.tolist(),
        "selected": selected.astype(int).tolist(),
        "openings": corpus.tokens.quote(corpus.starts, stops) if len(corpus) <= _MOST_OPENINGS else None,
        "columns": [
            {"name": name, "values": values, "codes": codes.tolist()} for name, (values, codes) in columns.items()
        ],
    }


def passage(corpus: Corpus, name: str, start: int) -> Json:
    """Some pages of a document as it was read, and where the next ones start if there are more."""
    found = corpus.rows[corpus.metadata.names == name]
    if not len(found):
        raise InputError(f"{name} is no longer among the texts.")
    pieces = corpus.texts.ids_of(found[0])
    part = pieces[start : start + _PAGE]
    (text,) = corpus.texts.spell(part, np.array([0, len(part)]))
    return {"text": text, "next": start + _PAGE if start + _PAGE < len(pieces) else None}
