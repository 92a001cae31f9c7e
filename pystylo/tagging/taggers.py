"""spaCy's models and users' own functions, behind one interface: passages in, tagged sentences out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from os import PathLike, fspath
from pathlib import Path
from typing import Any, NamedTuple

from pystylo.support.errors import InputError
from pystylo.wording import listing, option


class Word(NamedTuple):
    form: str
    lemma: str
    tag: str
    space_after: bool


Sentence = list[Word]
WordTagger = Callable[[list[str]], Sequence[Any]]


@dataclass(frozen=True)
class SpacyTagger:
    """A pipeline, or the name or folder of one. A name costs nothing to send to another process."""

    model: Any
    version: tuple[Any, ...] = ()  # tells a folder's model from one that was trained there before

    @property
    def pipeline(self) -> Any:
        return _load(self.model, self.version) if isinstance(self.model, str) else self.model

    @property
    def name(self) -> str:
        meta = self.pipeline.meta
        return f"the spaCy model {meta['lang']}_{meta['name']} {meta['version']}"

    @property
    def language(self) -> str | None:
        return None if self.pipeline.lang in ("xx", "mul") else str(self.pipeline.lang)

    def tag(self, passages: list[str]) -> Iterator[list[Sentence]]:
        for tagged in self.pipeline.pipe(passages, batch_size=16):
            sentences = tagged.sents if tagged.has_annotation("SENT_START") else [tagged]
            yield [
                [Word(t.text, t.lemma_, t.pos_ or t.tag_, bool(t.whitespace_)) for t in sentence]
                for sentence in sentences
            ]


@dataclass(frozen=True)
class FunctionTagger:
    """A function that is given the words and marks of one sentence, as NLTK's taggers are."""

    function: WordTagger
    language = None

    @property
    def name(self) -> str:
        return f"the tagger {getattr(self.function, '__qualname__', type(self.function).__name__)}"

    def tag(self, passages: list[str]) -> Iterator[list[Sentence]]:
        from icu4py.breakers import SentenceBreaker

        for passage in passages:
            yield [self._sentence(text) for text in SentenceBreaker(passage, "root") if text.strip()]

    def _sentence(self, text: str) -> Sentence:
        from icu4py.breakers import WordBreaker

        pieces = [*WordBreaker(text, "root"), ""]
        places = [place for place, piece in enumerate(pieces) if piece.strip()]
        answers = list(self.function([pieces[place] for place in places]))
        if len(answers) != len(places):
            raise InputError(
                f"The tagger gave {len(answers):,} answers for the {len(places):,} words of “{text[:60].strip()}”. "
                "It must take a list of words, and give a tag, (word, tag) or (word, tag, lemma) for each."
            )
        words = []
        for place, answer in zip(places, answers, strict=True):
            _, tag, *lemma = answer if isinstance(answer, tuple | list) else ("", answer)
            words.append(Word(pieces[place], lemma[0] if lemma else "", tag, pieces[place + 1].isspace()))
        return words


Tagger = SpacyTagger | FunctionTagger


def find_tagger(model: str | PathLike[str] | WordTagger | Any) -> Tagger:
    if isinstance(model, str | PathLike):
        name = fspath(model)
        files = sorted(Path(name).rglob("*")) if (Path(name) / "config.cfg").is_file() else []
        return SpacyTagger(str(Path(name).resolve()) if files else name, tuple(f.stat().st_mtime_ns for f in files))
    if hasattr(model, "pipe_names"):
        return SpacyTagger(model)
    function = getattr(model, "tag", model)  # NLTK's taggers are objects with this method
    if not callable(function):
        raise InputError(f"{option('model')} takes the name or folder of a spaCy model, a pipeline, or a function.")
    return FunctionTagger(function)


@lru_cache(1)
def _load(model: str, version: tuple[Any, ...]) -> Any:
    try:
        import spacy
    except ImportError:
        raise InputError(f"{option('model')} needs spaCy. Install it with: pip install spacy") from None
    installed = spacy.util.get_installed_models()
    if not version and model not in installed:
        raise InputError(
            f"{option('model', model)} is neither an installed spaCy model nor the folder of one. "
            f"Installed: {listing(installed) or 'none'}. Get one with, for example: "
            "python -m spacy download lt_core_news_sm"
        )
    try:
        return spacy.load(model, exclude=["ner"])
    except (OSError, ValueError, ImportError) as error:
        reason = str(error).strip().partition("\n")[0]
        raise InputError(f"{option('model', model)} cannot be loaded: {reason}") from None
