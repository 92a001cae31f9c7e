"""Words that stay in the text, so that no false n-gram arises, but that nothing counted may touch."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.layers import parts_of_speech
from pystylo.features.kinds import Kind
from pystylo.features.stopwords import stop_list
from pystylo.support.arrays import Array
from pystylo.support.errors import InputError, choose
from pystylo.wording import embed, option

# The tags of Universal Dependencies are valid choices even in a corpus that lacks one of them.
_UNIVERSAL_TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"


@dataclass(frozen=True)
class Uncounted:
    """The stop words, and, if any parts of speech are given, all words of the others."""

    stopwords: frozenset[str] = frozenset()
    pos: tuple[str, ...] = ()

    @classmethod
    def of(cls, stopwords: Iterable[str], pos: Iterable[str]) -> "Uncounted":
        """A lone string of tags is a list with commas, not a list of letters."""
        return cls(frozenset(stop_list(stopwords)), tuple(pos.split(",") if isinstance(pos, str) else pos))

    def positions(self, corpus: Corpus, kind: Kind) -> Array | None:
        """A mask over the corpus's tokens, or None where all count."""
        masks = []
        if self.stopwords:
            layers = {corpus.tokens} if kind.name == "pos" else {corpus.tokens, kind.layer(corpus)}
            masks += [layer.where_in(self.stopwords) for layer in layers]
        if self.pos:
            try:
                tags = parts_of_speech(corpus)
            except InputError as error:
                raise InputError(f"{option('pos', list(self.pos))}: {embed(error)}") from None
            known = sorted({*tags.vocabulary, *_UNIVERSAL_TAGS.split()})
            what = f"part of speech for {option('pos')} named"
            masks.append(~tags.where_in([choose(tag, known, what) for tag in self.pos]))
        return np.logical_or.reduce(masks) if masks else None

    def label(self, features: str) -> str:
        """The name of the features, for captions."""
        limits = [f"{'/'.join(self.pos).upper()} only"] if self.pos else []
        if self.stopwords:
            limits.append("no stop words")
        return f"{features} ({', '.join(limits)})" if limits else features
