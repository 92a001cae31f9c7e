"""Give a corpus lemmas and parts of speech."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.metadata import trimmed
from pystylo.features.usage import stop_word_shares
from pystylo.reading.read import read
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, at_least
from pystylo.support.languages import language_code, language_name
from pystylo.support.progress import track
from pystylo.support.table import Table
from pystylo.support.threads import cores
from pystylo.tagging.batches import Passage, batches_of, checkpoint, tagged, unpacked
from pystylo.tagging.taggers import Tagger, WordTagger, find_tagger
from pystylo.wording import Message, option
from pystylo.wording import tagging as say

_UNTAGGED = "_"
_LEAST_WORDS = 200  # to tell a language by


@dataclass(frozen=True, eq=False, repr=False)
class Annotation(Displayed):
    """A tagged `corpus`. Its table has each tag's number of tokens and its commonest words."""

    source: Corpus
    tagger: str
    documents: list[list[int]]  # for each batch, the document of each of its passages
    results: list[bytes]
    notes: tuple[Message, ...] = ()

    @cached_property
    def corpus(self) -> Corpus:
        with TemporaryDirectory() as folder:
            texts = read(self.save(Path(folder, "annotated.conllu"))).texts
        source = self.source
        return Corpus(source.metadata, texts, np.arange(len(source)), source.tokeniser, source.language, self.notes)

    def conllu(self) -> Iterator[bytes]:
        """The corpus as CoNLL-U, in parts. Each document has its name and metadata in comments."""
        metadata, last = self.source.metadata, -1
        for documents, result in zip(self.documents, self.results, strict=True):
            parts = []
            for document, sentences in zip(documents, unpacked(result), strict=True):
                if document != last:
                    parts.append(f"# newdoc id = {trimmed(metadata.names[document])}\n")
                    for name, cells in metadata.columns.items():
                        parts.append(f"# meta::{name} = {trimmed(cells[document])}\n")
                parts.append(sentences)
                last = document
            yield "".join(parts).encode()

    def save(self, path: str | PathLike[str]) -> Path:
        """Write a `.conllu` file, which `read` and every command take."""
        with Path(path).open("wb") as file:
            file.writelines(self.conllu())
        return Path(path)

    @cached_property
    def words_by_tag(self) -> dict[str, Counter[str]]:
        words: dict[str, Counter[str]] = defaultdict(Counter)
        for result in self.results:
            for line in filter(None, "".join(unpacked(result)).split("\n")):
                _, form, _, tag, _ = line.split("\t", 4)
                words[tag][form.lower()] += 1
        return dict(sorted(words.items(), key=lambda item: -item[1].total()))

    @property
    def tokens(self) -> int:
        return sum(words.total() for words in self.words_by_tag.values())

    def headline(self) -> Message:
        untagged = self.words_by_tag.get(_UNTAGGED, Counter()).total()
        return say.tagged(self.tokens, untagged, len(self.source), self.tagger)

    def to_table(self) -> Table:
        rows = [
            (tag, words.total(), 100 * words.total() / self.tokens, " ".join(word for word, _ in words.most_common(8)))
            for tag, words in self.words_by_tag.items()
        ]
        return Table.of_rows(["tag", "tokens", "percent", "commonest"], rows)


def annotate(
    corpus: Corpus,
    model: str | PathLike[str] | WordTagger | Any,
    *,
    workers: int | None = None,
    checkpoints: str | PathLike[str] | None = None,
) -> Annotation:
    """Tag each word with its part of speech and lemma, by a spaCy model (Honnibal et al. 2020) or your own tagger.

    Parameters
    ----------
    corpus : Corpus
    model : str, path, spaCy pipeline or callable
        A function is given the words of a sentence as a list, and returns a tag, ``(word, tag)`` or
        ``(word, tag, lemma)`` for each. NLTK's ``pos_tag`` and its tagger objects do that.
    workers : int, optional
        How many processes tag. By default, one on each core for a model's name or folder, and otherwise one.
    checkpoints : path, optional
        A folder in which each finished batch is kept, and from which a later call takes it. A function is known
        there only by its name, so empty the folder if you change it.

    Returns
    -------
    Annotation
        With the tagged `corpus`, `save(path)`, `notes` and `to_frame()`.

    Examples
    --------
    >>> import pystylo
    >>> def by_ending(words):
    ...     return ["VERB" if word.endswith("ed") else "OTHER" for word in words]
    >>> tagged = pystylo.annotate(pystylo.read(["It rained and snowed."]), by_ending).corpus
    >>> tagged.slice().count("words", pos="VERB").features
    ['rained', 'snowed']
    """
    at_least(1, workers=workers)
    corpus, tagger = corpus.with_words(), find_tagger(model)
    _check_language(corpus, tagger)
    batches = batches_of(corpus)
    workers = workers or (cores() if isinstance(model, str | PathLike) else 1)
    results, resumed = _results(tagger, batches, workers, Path(checkpoints) if checkpoints else None)
    notes = (*corpus.notes, say.resumed(resumed, len(batches))) if resumed else corpus.notes
    documents = [[passage.document for passage in batch] for batch in batches]
    return Annotation(corpus, tagger.name, documents, results, notes)


def _results(
    tagger: Tagger, batches: list[list[Passage]], workers: int, folder: Path | None
) -> tuple[list[bytes], int]:
    """The result of each batch, and how many of them an earlier run had left."""
    files = [checkpoint(folder, tagger, batch) for batch in batches] if folder and len(batches) > 1 else []
    results = {number: file.read_bytes() for number, file in enumerate(files) if file.exists()}
    resumed, waiting = len(results), {n: batch for n, batch in enumerate(batches) if n not in results}
    with closing(tagged(tagger, waiting, workers)) as stream:
        for number, result in track(stream, "Tagging", len(waiting)):
            if not results and not _has_tags(result):
                raise InputError(f"No tags come from {tagger.name}. Try another {option('model')}.")
            results[number] = result
            if files:
                files[number].parent.mkdir(parents=True, exist_ok=True)
                partial = files[number].with_suffix(".part")
                partial.write_bytes(result)
                partial.replace(files[number])
    return [results[number] for number in range(len(batches))], resumed


def _has_tags(result: bytes) -> bool:
    return any(line.split("\t")[3] != _UNTAGGED for line in "".join(unpacked(result)).split("\n") if line)


def _check_language(corpus: Corpus, tagger: Tagger) -> None:
    """A model tags any text without complaint, so one for another language is refused."""
    if not tagger.language:
        return
    own, stated = language_code(tagger.language), corpus.tokeniser.language
    problem = f"{option('model')} is for {language_name(own)}, but"
    if stated and stated != own and not {stated, own} <= {"no", "nb", "nn"}:
        raise InputError(f"{problem} {option('language')} is {language_name(stated)}. Take a model for that language.")
    if not stated and corpus.lengths.sum() >= _LEAST_WORDS:
        shares = stop_word_shares(corpus)
        best = max(shares, key=shares.__getitem__)
        if shares.get(own, 1) < shares[best] / 2:
            raise InputError(
                f"{problem} the texts look {language_name(best)}. Take another model, "
                f"or if this one is right, say {option('language', own)}."
            )
