"""The kinds of feature, and how `--features` names them."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.layers import lemmas, parts_of_speech, stems
from pystylo.corpus.printed import plain_shapes, plain_text, typed_shapes, typed_text, words_and_marks
from pystylo.corpus.spans import Spans
from pystylo.corpus.tokens import Tokens
from pystylo.features.grams import AdjacentPairs, CharacterGrams, Grams
from pystylo.features.subwords import Subwords
from pystylo.features.views import PrintedCharacters, PrintedGrams
from pystylo.support.arrays import Array
from pystylo.support.errors import InputError, choose
from pystylo.wording import option

LONGEST_GRAM = 20


def _words(corpus: Corpus) -> Tokens:
    return corpus.tokens


@dataclass(frozen=True)
class Kind:
    """What is counted: n-grams of some sort over some layer of the corpus's tokens."""

    name: str
    unit: str  # as in "word 2-grams"
    grams: type[Grams] = Grams
    layer: Callable[[Corpus], Tokens] = _words

    @property
    def is_mwe(self) -> bool:
        return self.grams is AdjacentPairs


KINDS = {
    kind.name: kind
    for kind in [
        Kind("words", "word"),
        Kind("chars", "character", CharacterGrams),
        Kind("subwords", "subword", Subwords),
        Kind("mwe", "MWE", AdjacentPairs),
        Kind("lemmas", "lemma", Grams, lemmas),
        Kind("stems", "stem", Grams, stems),
        Kind("pos", "POS tag", Grams, parts_of_speech),
        Kind("lemma-mwe", "lemma MWE", AdjacentPairs, lemmas),
        Kind("tokens", "token", PrintedGrams, words_and_marks),
        Kind("text", "text character", PrintedCharacters, plain_text),
        Kind("shapes", "shape", PrintedCharacters, plain_shapes),
        Kind("typed-text", "typed character", PrintedCharacters, typed_text),
        Kind("typed-shapes", "typed shape", PrintedCharacters, typed_shapes),
    ]
}


@dataclass(frozen=True)
class Family:
    """One kind at one length, or expressions of several lengths. Its features share a divisor."""

    kind: Kind
    n: int
    longest: int | None = None  # for expressions that may be longer than pairs; `n` is then the shortest

    @property
    def is_phrases(self) -> bool:
        return self.longest is not None

    @property
    def lengths(self) -> range:
        return range(self.n, (self.longest or self.n) + 1)

    @property
    def name(self) -> str:
        """As the option names it."""
        if self.is_phrases:
            return f"{self.kind.name}:{self.n}-{self.longest}"
        return self.kind.name if self.kind.is_mwe else f"{self.kind.name}:{self.n}"

    def grams(self, corpus: Corpus, spans: Spans, skip: Array | None = None) -> Grams:
        return self.kind.grams(self.kind.layer(corpus), self.n, spans, skip)


def parse_features(features: str) -> list[Family]:
    """The families named by text such as `words`, `chars:3-5` or `words:1-2+mwe`."""
    if not isinstance(features, str):
        raise InputError(f"{option('features')} takes one text, in which + joins kinds: words+chars:3.")
    families: list[Family] = []
    for part in features.split("+"):
        name, colon, lengths = part.partition(":")
        kind = KINDS[choose(name, KINDS, "kind of feature")]
        if kind.is_mwe and not colon:
            lengths = "2"
        match = re.fullmatch(r"\s*(\d+)(?:-(\d+))?\s*", lengths or "1")
        shortest, longest = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        least = 2 if kind.is_mwe else 1
        if not least <= shortest <= longest <= LONGEST_GRAM:
            raise InputError(
                f"{option('features', part)}: give a length from {least} to {LONGEST_GRAM} or a rising range, "
                f"as in {kind.name}:2 or {kind.name}:2-4."
            )
        if kind.is_mwe:
            family = Family(kind, shortest, longest if longest > 2 else None)
            if any(other.kind is kind and other != family for other in families):
                raise InputError(f"{option('features', features)} names {kind.name} twice. Give one range of lengths.")
            families.append(family)
        else:
            families += [Family(kind, n) for n in range(shortest, longest + 1)]
    return list(dict.fromkeys(families))


def feature_label(families: list[Family]) -> str:
    """The families in words, for captions: `words and character 3–5-grams`."""
    labels = []
    for kind in dict.fromkeys(family.kind for family in families):
        lengths = sorted(n for family in families if family.kind is kind for n in family.lengths)
        is_range = len(lengths) > 1 and lengths[-1] - lengths[0] == len(lengths) - 1
        span = f"{lengths[0]}–{lengths[-1]}" if is_range else "/".join(map(str, lengths))
        if kind.is_mwe:
            labels.append(f"{kind.unit}s" if lengths == [2] else f"{kind.unit}s of {span} words")
        else:
            labels.append(f"{kind.unit}s" if lengths == [1] else f"{kind.unit} {span}-grams")
    return " and ".join(labels)


def name_prefix(kind: Kind, families: list[Family]) -> str:
    """What tells `chars:the` from `words:the` in a table that holds several kinds."""
    return f"{kind.name}:" if any(family.kind is not kind for family in families) else ""
