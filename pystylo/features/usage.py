"""What helps to weed a list of expressions: who uses each, how evenly, and what sort of words it holds."""

import tomllib
from collections import Counter
from importlib.resources import files

import numpy as np
import pyarrow.compute as pc

from pystylo.corpus.corpus import Corpus
from pystylo.features.stopwords import stopwords
from pystylo.features.uses import Uses
from pystylo.support.arrays import Array, arrow_numbers, factorise, numpy_numbers, offsets_of, run_starts

_USES_CHECKED = 20  # of each expression, roughly, for their capitals
_COMMONEST = 100  # words that show the language, or stand in for function words where it has no list


def spread(corpus: Corpus, uses: Uses, expressions: int) -> tuple[Array, Array]:
    """For each expression, how many authors use it, and its evenness: 1 − DP of Gries (2008).

    Evenness is 1 where each author has a share of the uses equal to their share of the words, and near 0
    where one of many has them all. Where there are not two authors, it is taken over documents.
    """
    order = np.lexsort((corpus.lengths, corpus.starts))
    per_document = np.diff(uses.starts.searchsorted(corpus.starts[order]), append=len(uses.starts))

    def among(owners: Array) -> tuple[Array, Array, Array]:
        """For each pair of an expression and an owner who uses it: the two, and how often."""
        base = int(owners.max()) + 1
        keys = np.multiply(uses.expressions, base, dtype=np.int64)
        keys += np.repeat(owners[order], per_document)
        keys.sort()
        firsts = run_starts(keys)
        return *np.divmod(keys[firsts], base), np.diff(firsts, append=len(keys))

    names, authors = factorise(corpus.metadata.authors if corpus.metadata.author else [""] * len(corpus))
    expression, owner, counts = among(authors)
    users = np.bincount(expression[np.array(names, object)[owner] != ""], minlength=expressions)
    if len(names) < 2:
        authors = np.arange(len(corpus))
        expression, owner, counts = among(authors)
    observed = counts / np.bincount(expression, counts)[expression]
    expected = np.bincount(authors, corpus.lengths)[owner] / corpus.lengths.sum()
    return users, np.bincount(expression, np.minimum(observed, expected), expressions)


def likely_names(corpus: Corpus, uses: Uses, expressions: list[str], function_words: set[str]) -> Array:
    """Whether each expression holds a word that mostly has a capital in mid-sentence. In German, two such words."""
    tokens, number = corpus.tokens, len(expressions)
    totals = np.bincount(uses.expressions, minlength=number)
    steps = np.maximum(totals // _USES_CHECKED, 1).astype(np.int32)
    uses = uses.take(np.flatnonzero(np.arange(len(uses.starts), dtype=np.int32) % steps[uses.expressions] == 0))
    mid_sentence = tokens.joined[uses.starts - 1] & ~np.isin(uses.starts, tokens.offsets)
    piece_ends = tokens.piece_words[tokens.texts.ids]  # `take` would first copy the ids into 64 bits
    np.cumsum(piece_ends, dtype=piece_ends.dtype, out=piece_ends)

    words, capitalised = [expression.lower().split(" ") for expression in expressions], np.zeros(number, int)
    for place in range(max(map(len, words), default=0)):
        own = uses.take(uses.lengths > place if place else mid_sentence)  # a capital after a stop says nothing
        pieces = tokens.texts.ids[piece_ends.searchsorted((own.starts + place).astype(np.int32), "right")]
        spelt = tokens.texts.pieces.take(arrow_numbers(pieces))
        capitals = numpy_numbers(pc.find_substring_regex(spelt, r"^\PL*\p{Lu}")) >= 0
        mostly = np.bincount(own.expressions, 2.0 * capitals - 1, number) > 0
        capitalised += mostly & [len(parts) > place and parts[place] not in function_words for parts in words]
    return capitalised >= (2 if likely_language(corpus) in ("de", "lb") else 1)


def likely_language(corpus: Corpus) -> str | None:
    """The corpus's language, or else that whose stop words cover most of the running text, if a seventh or more."""
    if corpus.tokeniser.language:
        return corpus.tokeniser.language
    shares = stop_word_shares(corpus)
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] >= 1 / 7 else None


def stop_word_shares(corpus: Corpus) -> dict[str, float]:
    """For each language, the share of the running text that its stop words among the commonest words make up."""
    import stopwordsiso

    def make() -> dict[str, float]:
        sample = _sampled_words(corpus)
        shares = {word: uses / sample.total() for word, uses in sample.most_common(_COMMONEST)}
        lists = {code: stopwords(code) for code in sorted(stopwordsiso.langs())}
        return {code: sum(shares[word] for word in shares if word in words) for code, words in lists.items()}

    return corpus.remember(("stop word shares", corpus.rows.tobytes()), make)


def has_function_words(language: str | None) -> bool:
    import stopwordsiso

    return bool(language and stopwordsiso.has_lang(language))


def function_words(corpus: Corpus, language: str | None) -> set[str]:
    """The language's, in small letters; or the corpus's commonest words, where it has no list."""
    own = tomllib.loads(files(__package__).joinpath("function_words.toml").read_text("utf-8"))
    if language in own["instead"]:
        words = set(own["instead"][language].split())
    elif language and has_function_words(language):
        words = stopwords(language) | set(own["besides"].get(language, "").split())
    else:
        words = {word for word, _ in _sampled_words(corpus).most_common(_COMMONEST)}
    return set(corpus.tokeniser.normalise("\n".join(words)).lower().split("\n"))


def _sampled_words(corpus: Corpus) -> Counter[str]:
    """Words at even steps through the selected documents."""
    offsets, tokens = offsets_of(corpus.lengths), corpus.tokens
    places = np.arange(0, offsets[-1], 1 + offsets[-1] // 20_011)
    documents = offsets.searchsorted(places, "right") - 1
    ids = tokens.ids[corpus.starts[documents] + places - offsets[documents]]
    return Counter(tokens.vocabulary[word].lower() for word in ids.tolist())
