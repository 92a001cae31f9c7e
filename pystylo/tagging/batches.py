"""Tag a corpus in batches, on every core, and keep each batch so that a stopped run can go on."""

import hashlib
import re
import signal
import zlib
from collections.abc import Generator, Iterator
from concurrent.futures import as_completed
from pathlib import Path
from typing import NamedTuple

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.spelling import plain_letters, plain_marks
from pystylo.tagging.taggers import Sentence, Tagger

BATCH_CHARACTERS = 50_000
_PASSAGE_CHARACTERS = 4000  # a tagger's memory grows with the length of what it is given
# The last sentence end in a stretch of text, or else the last space, or else all of it.
_CUT = re.compile(r""".*(?:[^\W\d]{4}[.!?…]["'”“’»)]* |[。！？])|.* |.+""", re.DOTALL)
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")


class Passage(NamedTuple):
    document: int
    text: str


def batches_of(corpus: Corpus) -> list[list[Passage]]:
    batches: list[list[Passage]] = [[]]
    size = 0
    for document, row in enumerate(corpus.rows.tolist()):
        for text in _passages(corpus.texts[row]):
            if size >= BATCH_CHARACTERS:
                batches.append([])
                size = 0
            batches[-1].append(Passage(document, text))
            size += len(text)
    return batches


def _passages(text: str) -> Iterator[str]:
    start = 0
    while len(text) - start > _PASSAGE_CHARACTERS and (cut := _CUT.match(text, start, start + _PASSAGE_CHARACTERS)):
        yield cut[0]
        start = cut.end()
    yield text[start:] + " "


def checkpoint(folder: Path, tagger: Tagger, batch: list[Passage]) -> Path:
    """Where a batch is kept. Other texts or another model give another name."""
    identity = tagger.name, getattr(tagger, "version", ()), [passage.text for passage in batch]
    return folder / f"{hashlib.sha256(repr(identity).encode()).hexdigest()[:32]}.tagged"


def tagged(tagger: Tagger, batches: dict[int, list[Passage]], workers: int) -> Generator[tuple[int, bytes], None, None]:
    """Each batch's number and result, as soon as it is done."""
    if workers < 2 or len(batches) < 2:
        yield from ((number, _tag(tagger, batch)) for number, batch in batches.items())
        return
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(min(workers, len(batches)), initializer=_ignore_ctrl_c, env=_ONE_THREAD)
    try:
        jobs = {pool.submit(_tag, tagger, batch): number for number, batch in batches.items()}
        yield from ((jobs[job], job.result()) for job in as_completed(jobs))
    finally:
        pool.shutdown(kill_workers=True)


def _ignore_ctrl_c() -> None:
    """A terminal sends it to the workers too, but it is for their parent to stop them."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _tag(tagger: Tagger, batch: list[Passage]) -> bytes:
    """The CoNLL-U of each passage, compressed, with form feeds between them."""
    # Models err far more on curly apostrophes and long s, so a printer's habits would pass for an author's grammar.
    passages = tagger.tag([plain_letters(plain_marks(passage.text)) for passage in batch])
    return zlib.compress("\f".join("".join(map(_conllu, sentences)) for sentences in passages).encode(), 1)


def unpacked(result: bytes) -> list[str]:
    return zlib.decompress(result).decode().split("\f")


def _conllu(sentence: Sentence) -> str:
    lines: list[str] = []
    for word, after in zip(sentence, [*sentence[1:], None], strict=True):
        if word.form.strip():  # spaCy makes a token of a no-break space
            spaced = word.space_after or (after is not None and after.form.isspace())
            form, lemma, tag = (" ".join(str(field or "").split()) or "_" for field in word[:3])
            spacing = "_" if spaced else "SpaceAfter=No"
            lines.append(f"{len(lines) + 1}\t{form}\t{lemma}\t{tag}\t_\t_\t_\t_\t_\t{spacing}\n")
    return "".join([*lines, "\n"]) if lines else ""
