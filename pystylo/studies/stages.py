"""The groups of settings that several studies share, each with the work that it governs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.layers import language_of
from pystylo.corpus.slicing import Slicing
from pystylo.distances.measures import DISTANCES, Distance
from pystylo.features.association import ASSOCIATIONS, CLASS_RULES, MweSelection
from pystylo.features.kinds import KINDS, feature_label, parse_features
from pystylo.features.measured import narrowed
from pystylo.features.selection import Features
from pystylo.features.stopwords import pronouns, stop_list
from pystylo.features.table import DEFAULT_DISTANCE, DEFAULT_LINKAGE, DEFAULT_MFW, FeatureTable
from pystylo.reading.decoding import DEFAULT_ENCODING
from pystylo.reading.lists import WordList, read_list
from pystylo.studies.options import parse_steps, setting
from pystylo.support.errors import InputError
from pystylo.trees.linkage import LINKAGES
from pystylo.wording import option

_slice, _features = partial(setting, section="Slice"), partial(setting, section="Features")
_compare = partial(setting, section="Compare")


@dataclass(frozen=True, kw_only=True)
class Chunking:
    group_by: str | None = _slice(
        None, "join the documents of each value of this column", is_column=True, up_front=True
    )
    chunks: int | None = _slice(
        None, "cut each group or text into this many equal samples", label="Samples from each", up_front=True
    )
    chunk_size: int | None = _slice(None, "or cut it into samples of this many words", label="Words in a sample")
    overlap: int = _slice(0, "words that consecutive chunks share", only_with={"chunk_size": ("*",)})
    random_samples: int | None = _slice(
        None, f"draw this many random samples of {option('chunk_size')} instead", only_with={"chunk_size": ("*",)}
    )
    color_by: str | None = _slice(
        None, "colour and score by this column (default: the group, else the author)", is_column=True, label="Colour by"
    )
    seed: int = 0

    def __post_init__(self) -> None:
        self.slicing()

    def slicing(self) -> Slicing:
        return Slicing(
            self.group_by, self.chunks, self.chunk_size, self.overlap, self.random_samples, self.color_by, self.seed
        )


@dataclass(frozen=True, kw_only=True)
class Stopping:
    stopwords: str | None = _features(
        None, "count nothing that holds one of these words", metavar="FILE|LANGUAGE", is_input=True, label="Stop words"
    )
    delete_pronouns: bool = _features(False, f"nor a pronoun of {option('language')}")
    language: str | None = None
    encoding: str = DEFAULT_ENCODING

    def __post_init__(self) -> None:
        self.words  # noqa: B018

    @cached_property
    def words(self) -> set[str]:
        words = pronouns(self.language or "English") if self.delete_pronouns else set()
        return words | stop_list(self.stopwords or (), self.encoding)

    def check_pronouns(self, corpus: Corpus) -> None:
        """Without --language the pronouns are English, so refuse a corpus that is not."""
        if self.delete_pronouns and not self.language and language_of(corpus, option("delete_pronouns")) != "en":
            raise InputError(
                f"{option('delete_pronouns', True)} needs {option('language')}, since these texts are not English."
            )


@dataclass(frozen=True, kw_only=True)
class Pairing:
    """How runs of words are chosen as multiword expressions."""

    mwe_measures: str = _features(
        ",".join(map(str, MweSelection.measures)),
        f"rank MWEs by these: {', '.join(ASSOCIATIONS)}",
        metavar="NAMES",
        is_list=True,
        label="MWE measures",
    )
    mwe_top: int = _features(MweSelection.top, "how many MWEs each measure keeps", label="MWEs by each measure")
    mwe_min_count: int = _features(
        MweSelection.min_count, "how often an MWE must occur", label="Minimum uses of an MWE"
    )
    mwe_min_authors: int = _features(MweSelection.min_authors, "how many authors must use it")
    mwe_min_evenness: float = _features(0.0, "how evenly it must be spread over the authors, from 0 to 1")
    mwe_names: str = _features(MweSelection.names, "MWEs that hold a likely name", choices=CLASS_RULES)
    mwe_function_words: str = _features(
        MweSelection.function_words, "MWEs made of function words alone", choices=CLASS_RULES
    )

    def __post_init__(self) -> None:
        self.selection()

    def selection(self) -> MweSelection:
        filters = self.mwe_min_authors, self.mwe_min_evenness, self.mwe_names, self.mwe_function_words
        return MweSelection(self.mwe_measures.split(","), self.mwe_top, self.mwe_min_count, *filters)


@dataclass(frozen=True, kw_only=True)
class Counting:
    stopping: Stopping
    pairing: Pairing
    features: str | None = _features(
        None,
        f"{', '.join(KINDS)}; with a length, as in words:2 or chars:3-5; several joined by + (default: words)",
        metavar="KINDS",
        up_front=True,
    )
    feature_list: str | None = _features(
        None,
        "use only the features in this file, such as an edited mwe.csv",
        metavar="FILE",
        is_input=True,
        up_front=True,
    )
    pos: str | None = _features(
        None,
        "count only words of these parts of speech: NOUN,VERB",
        metavar="TAGS",
        is_list=True,
        label="Parts of speech",
    )
    keep_order: bool = _features(False, "take the list's order, not the order of frequency")
    mfw: str | None = _features(
        None,
        f"how many features: {DEFAULT_MFW} (the default), or a sweep such as 50-1200 or 50-1200:25",
        metavar="STEPS",
        label="How many (MFW)",
        up_front=True,
        redraws=True,
    )
    start_at: int = _features(1, "skip the features before this rank", metavar="RANK")
    culling: str = _features("0", "keep features found in this percentage of samples: 20 or 0-100:20", metavar="STEPS")
    list_cutoff: int | None = _features(None, "end the ranked list here before culling, as stylo does at 5000")
    encoding: str = DEFAULT_ENCODING

    def __post_init__(self) -> None:
        parse_features(self.feature_kinds())
        self.mfw_steps()
        if self.culling_steps()[-1] > 100:
            raise InputError(f"{option('culling', self.culling)}: give percentages from 0 to 100.")

    @cached_property
    def word_list(self) -> WordList | None:
        return read_list(self.feature_list, self.encoding) if self.feature_list else None

    def feature_kinds(self, default: str = "words") -> str:
        return self.features or (self.word_list and self.word_list.features) or default

    def mfw_steps(self) -> Sequence[int]:
        return parse_steps(self.mfw, "mfw", least=1) if self.mfw else [DEFAULT_MFW]

    def culling_steps(self) -> Sequence[int]:
        return parse_steps(self.culling, "culling", least=0)

    def keywords(self) -> dict[str, Any]:
        """Keywords for `Samples.count`, besides the kind of feature."""
        return {
            "feature_list": self.word_list.entries if self.word_list else None,
            "keep_order": self.keeps_order(),
            "stopwords": self.stopping.words,
            "pos": self.pos or (),
            "mwe": self.pairing.selection(),
        }

    def choices(self, *kinds: str) -> list[Features]:
        """For a model: the `Features` of each of these kinds (by default the study's), culling level and size."""
        common = Features(start_at=self.start_at, list_cutoff=self.list_cutoff, **self.keywords())
        return [
            replace(common, kinds=kind or None, culling=culling, mfw=mfw)
            for kind in kinds or [self.feature_kinds("")]
            for culling in self.culling_steps()
            for mfw in (self.mfw_steps() if self.mfw else [None])
        ]

    def adopt(self, table: FeatureTable) -> FeatureTable:
        """What counting would give, from a table of frequencies that was made elsewhere."""
        if self.features:
            table = replace(table, label=feature_label(parse_features(self.features)))
        entries = self.word_list.entries if self.word_list else None
        return narrowed(table, entries, self.keeps_order(), self.stopping.words)

    def keeps_order(self) -> bool:
        return self.keep_order or bool(self.word_list and self.word_list.keep_order)


@dataclass(frozen=True, kw_only=True)
class Clustering:
    distance: str | Distance = _compare(
        DEFAULT_DISTANCE, "between samples", choices=DISTANCES, up_front=True, redraws=True
    )
    linkage: str = _compare(
        DEFAULT_LINKAGE, "how samples are joined into a tree", choices=LINKAGES, up_front=True, redraws=True
    )
