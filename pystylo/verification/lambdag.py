"""LambdaG (Nini et al. 2026): how much likelier the author's grammar makes the sentences than the population's does."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from pystylo.corpus.layers import parts_of_speech
from pystylo.corpus.printed import words_and_marks
from pystylo.corpus.samples import Samples
from pystylo.evidence.explanation import Explanation
from pystylo.evidence.sentences import sentence_starts
from pystylo.support.arrays import Array, Ragged, factorise, offsets_of, ranges
from pystylo.support.errors import InputError
from pystylo.verification.calibration import Line
from pystylo.verification.kneser_ney import Sentences
from pystylo.verification.passages import Sides
from pystylo.verification.scoring import Scorer
from pystylo.wording.verification import RATIO, RIVALS

ORDER, DRAWS, KEPT_WORDS = 10, 30, 200
_CONTENT = {"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X"}
_MASK = "<word>"


def token_ratios(sentences: Sentences, known: Array, questioned: Array, draws: list[Array]) -> Array:
    """The log₁₀ ratio at each place of the questioned sentences. Their sum is λG.

    Each of the `draws` numbers some reference sentences, and the population's model is their mean.
    """
    places = sentences.places(questioned)
    population = sum(sentences.log_probabilities(sentences.places(draw), places) for draw in draws) / len(draws)
    return np.asarray(sentences.log_probabilities(sentences.places(known), places) - population)


def is_tagged(sides: tuple[Samples, ...]) -> bool:
    try:
        for side in sides:
            parts_of_speech(side.corpus)
    except InputError:
        return False
    return True


@dataclass(frozen=True, eq=False)
class _Side:
    """One side's passages as sentences of words and marks."""

    tokens: Array  # as strings
    words: Array  # for each token, the place of its word among the side's
    lengths: Array  # of each sentence, in tokens
    counts: Array  # of each passage's sentences
    tags: Array | None

    @classmethod
    def of(cls, samples: Samples, with_tags: bool) -> "_Side":
        corpus, positions = samples.corpus, ranges(samples.spans.starts, samples.spans.lengths)
        printed, bounds = words_and_marks(corpus), offsets_of(samples.sizes)
        units, offsets = Ragged(printed.units, printed.unit_offsets).join(printed.ids[positions])
        passages = zip(np.split(positions, bounds[1:-1]), bounds, strict=False)
        starts = np.concatenate([first + sentence_starts(corpus, own) for own, first in passages])
        words, tags = np.repeat(np.arange(len(positions)), np.diff(offsets)), None
        if with_tags:
            tagged = parts_of_speech(corpus)
            tags = np.array(tagged.vocabulary, object)[tagged.ids[positions[words]]]
        lengths, counts = np.diff(offsets[starts], append=len(units)), np.diff(starts.searchsorted(bounds))
        return cls(np.array(printed.alphabet, object)[units], words, lengths, counts, tags)

    def masked(self, kept: set[str]) -> Array:
        """A word that is not kept becomes its part of speech, if that is a content word's, or else one mask."""
        forms, which = factorise(self.tokens)
        is_masked = np.array([form[0].isalpha() and form not in kept for form in forms], bool)[which]
        if self.tags is None:
            return np.where(is_masked, _MASK, self.tokens)
        return np.where(is_masked & np.isin(self.tags, list(_CONTENT)), "<" + self.tags + ">", self.tokens)


class LambdaG(Scorer):
    steady_from = 0

    def __init__(self, passages: Sides, seed: int) -> None:
        super().__init__(passages, seed)
        with_tags = is_tagged(passages.sides)
        sides = [_Side.of(samples, with_tags) for samples in passages.sides]
        kept = _widespread(sides[0], passages)
        _, tokens = factorise(np.concatenate([side.masked(kept) for side in sides]))
        self._sentences = Sentences(tokens, np.concatenate([side.lengths for side in sides]), ORDER)
        self._firsts = offsets_of(np.concatenate([side.counts for side in sides]))
        self._questioned = sides[-1]

    def scores(self, training: Array, tested: Array, portions: list[Array]) -> Array:
        starts = offsets_of(np.diff(self._sentences.offsets[self._firsts])[tested])[:-1]
        return np.column_stack([np.add.reduceat(self._ratios(training, tested, own), starts) for own in portions])

    def explain(
        self, trainings: list[Array], text: Array, portions: list[Array], author: str, line: Line
    ) -> Explanation:
        ratios = np.mean([self._ratios(trainings[0], text, own) for own in portions], axis=0)
        side = self._questioned
        sentences = self._of(text) - (self._firsts[-1] - len(side.lengths))
        lengths = side.lengths[sentences]
        words = side.words[ranges(offsets_of(side.lengths)[sentences], lengths)]
        ends = np.cumsum(lengths)
        words = np.insert(words, ends, words[ends - 1]) - words[0]  # the end mark goes to the last word
        whole = self.passages.whole_text(text)
        weights = np.bincount(words, ratios * line.slope / len(text), whole.sizes[0])
        return replace(Explanation.of_words(whole, weights, author, RIVALS), constant=line.intercept, unit=RATIO)

    def _of(self, rows: Array) -> Array:
        """The sentences of these passages."""
        return ranges(self._firsts[rows], np.diff(self._firsts)[rows])

    def _ratios(self, training: Array, tested: Array, portion: Array) -> Array:
        known, population, random = self._of(portion), self._of(training), np.random.default_rng(self.seed)
        draws = [random.choice(population, min(len(known), len(population)), replace=False) for _ in range(DRAWS)]
        return token_ratios(self._sentences, known, self._of(tested), draws)


def _widespread(reference: _Side, passages: Sides) -> set[str]:
    """The words that the most reference passages have. One author's names and subjects cannot be among them."""
    bounds = reference.words.searchsorted(offsets_of(passages.reference.samples.sizes))
    found_in: Counter[str] = Counter()
    for tokens in np.split(reference.tokens, bounds[1:-1]):
        found_in.update(token for token in dict.fromkeys(tokens) if token[0].isalpha())
    return {word for word, _ in found_in.most_common(KEPT_WORDS)}
