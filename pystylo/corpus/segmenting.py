"""Words in scripts that are written without spaces, found by ICU's dictionaries."""

import numpy as np
import regex

from pystylo.corpus.annotation import ANCHOR, TERMINATOR
from pystylo.corpus.texts import Texts
from pystylo.support.arrays import Ragged, portions
from pystylo.support.progress import track

# An invisible character that ends a piece where the text has no space.
GLUE = "\u2064"
SEAM = f"{GLUE} "

_SCRIPTS = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_SOUND_MARKS = "ー\uff70\uff9e\uff9f"  # Unicode gives these letters of Japanese to no script
_RUN = regex.compile(rf"([{_SCRIPTS}](?<!\p{{Nd}})[[{_SCRIPTS}{_SOUND_MARKS}\p{{M}}]--\p{{Nd}}]*)", regex.VERSION1)
_BATCH_PIECES = 1 << 14


def is_unspaced(text: str) -> bool:
    """Whether the text has any Chinese, Japanese, Thai, Lao, Khmer or Burmese."""
    return not text.isascii() and _RUN.search(text, concurrent=False) is not None


def segmented(lines: str) -> str:
    """The lines with a `SEAM` around each word of those scripts. A tagger's own words are kept."""
    if not is_unspaced(lines):
        return lines
    if ANCHOR in lines:
        return "\n".join(map(_segmented_line, lines.split("\n")))
    from icu4py.breakers import WordBreaker

    parts = _RUN.split(lines, concurrent=False)
    runs = SEAM.join(WordBreaker("\n".join(parts[1::2]), "root"))  # one breaker for all, since it is slow to make
    parts[1::2] = runs.split(f"{SEAM}\n{SEAM}")
    return SEAM.join(filter(None, parts)).replace(f"{SEAM}\n", "\n").replace(f"\n{SEAM}", "\n")


def _segmented_line(line: str) -> str:
    if ANCHOR not in line:
        return segmented(line)
    return line.replace(TERMINATOR + ANCHOR, TERMINATOR + SEAM + ANCHOR) if is_unspaced(line) else line


def segment(texts: Texts) -> Texts:
    """The texts with a piece for each word of those scripts. Texts without any are returned as they are."""
    if not _holds_unspaced(texts):
        return texts
    batches = track(portions(np.ones(len(texts.pieces), int), _BATCH_PIECES), "Finding words")
    lines = (segmented("\n".join(texts.pieces[batch].to_pylist())) for batch in batches)
    words = Texts.intern(batch.encode().split(b"\n") for batch in lines)
    ids, offsets = Ragged(words.ids, words.offsets).join(texts.ids)
    return Texts(words.pieces, ids, offsets[texts.offsets], offsets[texts.line_ends + 1] - 1)


def _holds_unspaced(texts: Texts) -> bool:
    """Looks only at characters of three or four bytes, so that other scripts pay next to nothing."""
    data = np.frombuffer(texts.pieces.buffers()[2] or b"", np.uint8)
    firsts = np.flatnonzero(data >= 0xE0)
    firsts = firsts[data[firsts] != 0xE2]  # dashes and curly quotes
    characters = data.take(firsts[:, None] + np.arange(4), mode="clip")
    return is_unspaced(np.unique(characters.view(np.uint32)).tobytes().decode(errors="ignore"))
