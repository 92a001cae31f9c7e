"""Other readings of the same words: lemmas, stems and parts of speech."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from pystylo.corpus.annotation import ANCHOR, SEPARATOR, TERMINATOR, segments
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.tokens import Tokens
from pystylo.support.arrays import Array, Ragged, factorise, numpy_numbers, offsets_of
from pystylo.support.errors import InputError
from pystylo.support.languages import language_code, language_name
from pystylo.support.progress import track
from pystylo.wording import counted, listing, option

_UNKNOWN_POS = "X"
_WITH_LEMMA = f"{SEPARATOR}[^_{SEPARATOR}][^{TERMINATOR}]*{SEPARATOR}"  # some taggers give none


def language_of(corpus: Corpus, purpose: str) -> str:
    """The ISO code of the corpus's language. If none was given, only English texts may go on."""
    if corpus.language:
        return language_code(corpus.language)
    tokens = corpus.tokens
    words = [tokens.vocabulary[word].lower() for word in tokens.ids[:: 1 + len(tokens.ids) // 5003]]
    if sum(word in ("the", "and", "of", "you", "that", "she") for word in words) < 0.02 * len(words):
        raise InputError(f"{purpose} needs {option('language')}, since these texts do not look English.")
    return "en"


def stems(corpus: Corpus) -> Tokens:
    """Snowball stems."""
    import Stemmer

    language = language_of(corpus, "Stemming")
    try:
        stemmer = Stemmer.Stemmer("no" if language in ("nb", "nn") else language, 0)
    except KeyError:
        known = listing((name.title() for name in Stemmer.algorithms() if "porter" not in name), most=60)
        raise InputError(
            f"There is no stemmer for {language_name(language)}. Try {option('features', 'lemmas')}. "
            f"Stemmers exist for: {known}."
        ) from None

    def stem_words(words: list[str]) -> list[str]:
        return [stem or word for word, stem in zip(words, stemmer.stemWords(words), strict=True)]

    return corpus.remember(("stems", language), lambda: corpus.tokens.respelt(stem_words))


def lemmas(corpus: Corpus) -> Tokens:
    """The annotation's lemmas, and simplemma's for documents that have none."""
    language = language_of(corpus, "Lemmatising") if unannotated_documents(corpus, _WITH_LEMMA).any() else None

    def make() -> Tokens:
        guessed = _guess_lemmas(corpus, language) if language else corpus.tokens
        return _overlay(corpus, guessed, "lemma")

    return corpus.remember(("lemmas", language), make)


def parts_of_speech(corpus: Corpus) -> Tokens:
    """The annotation's tags, in capitals."""
    if len(bare := corpus.metadata.names[unannotated_documents(corpus)]):
        raise InputError(
            "Parts of speech come from annotated texts (CoNLL-U or annotated TEI), and there are none in "
            f"{counted(len(bare), 'document')}: {listing(bare, most=5)}. "
            "Tag them first with `pystylo annotate`."
        )

    def make() -> Tokens:
        untagged = corpus.tokens.respelt(lambda words: [_UNKNOWN_POS] * len(words))
        return replace(_overlay(corpus, untagged, "pos"), spelling=str.upper)

    return corpus.remember("pos", make)


def _guess_lemmas(corpus: Corpus, language: str) -> Tokens:
    import simplemma
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    code = {"no": "nb", "hr": "hbs", "sr": "hbs", "bs": "hbs", "sh": "hbs"}.get(language, language)
    if code not in SUPPORTED_LANGUAGES:
        known = listing(sorted(map(language_name, SUPPORTED_LANGUAGES)), most=80)
        raise InputError(f"There is no lemmatiser for {language_name(language)}. There is one for: {known}.")
    lemmatiser, normalise = simplemma.Lemmatizer(cache_max_size=0), corpus.tokeniser.normalise

    def lemmatise(words: list[str]) -> list[str]:
        found = (lemmatiser.lemmatize(word, code) or word for word in track(words, "Lemmatising"))
        return normalise("\n".join(found).replace(" ", "\u00a0")).split("\n")

    # The dictionary knows words with their diacritics, so those are folded afterwards.
    unfolded = corpus.tokenised(replace(corpus.tokeniser, fold_diacritics=False)).tokens
    return (unfolded if len(unfolded.ids) == len(corpus.tokens.ids) else corpus.tokens).respelt(lemmatise)


def _annotated_pieces(corpus: Corpus, pattern: str = ANCHOR) -> Array:
    pieces = corpus.tokens.texts.pieces
    return corpus.remember(pattern, lambda: numpy_numbers(pc.find_substring_regex(pieces, pattern)) >= 0)


def unannotated_documents(corpus: Corpus, pattern: str = ANCHOR) -> Array:
    """For each document, whether it has words and no annotation."""
    annotated, texts, bare = _annotated_pieces(corpus, pattern), corpus.tokens.texts, corpus.lengths > 0
    if annotated.any():
        bare &= np.array([not annotated[texts.ids_of(row)].any() for row in corpus.rows])
    return bare


def _overlay(corpus: Corpus, base: Tokens, field: str) -> Tokens:
    """The base layer, with the annotation's value wherever it has one."""
    if not _annotated_pieces(corpus).any():
        return base
    tokens = corpus.tokens
    pieces = track(tokens.texts.pieces.to_pylist(), "Reading the annotation")
    values = [
        value
        for piece, words in zip(pieces, tokens.piece_words.tolist(), strict=True)
        for value in [*_values(tokens, piece, field), *[""] * words][:words]
    ]
    vocabulary, codes = factorise(["", *base.vocabulary, *values])
    base_codes, piece_codes = np.split(codes[1:], [len(base.vocabulary)])
    given, _ = Ragged(piece_codes, offsets_of(tokens.piece_words)).join(tokens.texts.ids)
    return replace(tokens, vocabulary=vocabulary[1:], ids=np.where(given > 0, given, base_codes[base.ids]) - 1)


def _values(tokens: Tokens, piece: str, field: str) -> Iterator[str]:
    """A value for each word of a piece, from the annotated token in which the word begins."""
    tokeniser, so_far, seen = tokens.tokeniser, "", 0
    for form, lemma, pos in segments(piece) if ANCHOR in piece else []:
        so_far += form
        begun = max(len(tokeniser.words(so_far)) - seen, 0)
        seen += begun
        if field == "pos":
            yield from [pos.strip("_").upper()] * begun
        elif begun:  # a token such as "e-mail" is two words, and so is its lemma
            parts = tokeniser.words(lemma)
            whole = tokeniser.normalise(lemma) if begun == 1 and parts else ""
            yield from parts if len(parts) == begun else [whole] * begun
