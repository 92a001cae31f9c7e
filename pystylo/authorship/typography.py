"""Whose typography is it: the writer's, as in a blog, or a printer's?"""

from dataclasses import replace

import numpy as np

from pystylo.authorship.works import Works
from pystylo.features.selection import Features

TYPOGRAPHY = ("auto", "use", "ignore")
_TYPED = "tokens:1-2+typed-text:1-4+typed-shapes:1-5"
_SHORT_WORK, _LITTLE_TEXT = 2500, 20_000  # words: of the usual work, and of the usual candidate
_WORDS_IN_A_LINE = 20


def has_short_works(works: Works) -> bool:
    """Whether the usual work is short, and little is known of the usual candidate."""
    totals = np.bincount(works.authors, works.sizes)
    return bool(np.median(works.spans.sizes) < _SHORT_WORK and np.median(totals) < _LITTLE_TEXT)


def may_be_typed(works: Works) -> bool:
    """Whether the known texts look born-digital: short pieces, without the broken lines of a printed page.

    Where much text is known, words settle the matter, and typography could only bring in the edition.
    """
    if not has_short_works(works):
        return False
    corpus, texts = works.corpus, works.corpus.tokens.texts
    ends = np.unique(texts.line_ends)
    ends = ends[np.isin(texts.offsets.searchsorted(ends, "right") - 1, corpus.rows)]
    step = 1 + len(ends) // 2000
    last_pieces = texts.spell(texts.ids[ends[::step]], np.arange(len(ends[::step]) + 1))
    broken_lines = step * sum(piece[-1:].isalpha() or piece.endswith(",") for piece in last_pieces)
    return bool(broken_lines < works.sizes.sum() / (2 * _WORDS_IN_A_LINE))


def as_typed(features: Features) -> Features:
    return replace(features, kinds=_TYPED)
