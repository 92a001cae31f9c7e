"""What every study has: a corpus to read and select from, and a place for its results."""

from abc import ABC, abstractmethod
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.measurements import Measurements, needs_texts
from pystylo.corpus.metadata import Metadata
from pystylo.distances.matrix import Distances
from pystylo.distances.measures import Distance
from pystylo.features.table import FeatureTable
from pystylo.plots.style import Style
from pystylo.results.outcome import Outcome, Value
from pystylo.studies.common import OF_ONE_RUN, Reading, Selecting, Tokenising, Writing
from pystylo.studies.composition import build, composed
from pystylo.studies.options import options_of, setting
from pystylo.studies.sources import named_columns, options_of_texts, read_source
from pystylo.studies.styling import in_style
from pystylo.stylo.tables import is_stylo_table, read_stylo_table
from pystylo.support.errors import InputError
from pystylo.support.languages import language_code
from pystylo.wording import Message, option, series
from pystylo.wording.shell import shell_word


@composed
class Study(ABC, Generic[Value]):
    """Making a study checks its options, so a bad one is refused before any long work."""

    groups: ClassVar[dict[str, type]]  # its groups of settings, by attribute; `composed` lists them
    # The options under which the command shows itself off on the built-in corpus.
    example: ClassVar[dict[str, Any]] = {"where": ("year>=1982", "year<=2016")}
    takes_measurements: ClassVar[bool] = False  # a table of numbers, in place of texts

    corpus: str | Corpus = setting(
        "corpus", "a folder of texts, a zip of them, or a table", section="Read", position=1, is_input=True
    )
    reading: Reading
    selecting: Selecting
    tokenising: Tokenising
    writing: Writing
    seed: int = setting(0, "for everything that is drawn at random", section="Write")
    remarks: tuple[Message, ...] = ()  # about the settings themselves, to be passed on as notes

    if TYPE_CHECKING:

        def __init__(self, **options: Any) -> None: ...

    def __post_init__(self) -> None:
        for about in options_of(self):
            object.__setattr__(self, about.name, about.convert(getattr(self, about.name)))
        built: dict[type, Any] = {}
        for name, group in self.groups.items():
            object.__setattr__(self, name, build(group, self, built))
        self.check()

    def check(self) -> None:
        """Refuse bad values of the study's own options. Each group checks its own."""

    @abstractmethod
    def analyse(self, corpus: Corpus) -> Outcome[Value]:
        """The study's own work, on the selected documents."""

    def analyse_table(self, table: FeatureTable | Distances) -> Outcome[Value]:
        """The same from a table of stylo's. By default its frequencies are taken as any measurements are."""
        return self._run_on(self.read())

    def run(self, corpus: Corpus | None = None) -> Outcome[Value]:
        """Do the study, on its own corpus or on one that is read already. Nothing is written."""
        if corpus is None and isinstance(self.corpus, str) and is_stylo_table(Path(self.corpus)):
            table = read_stylo_table(self.corpus, self.reading.encoding)
            outcome = in_style(self.analyse_table(table), self._style(table.metadata))
        else:
            outcome = self._run_on(self.read(corpus))
        return replace(outcome, notes=list(dict.fromkeys([*self.remarks, *outcome.notes])))

    def _run_on(self, corpus: Corpus) -> Outcome[Value]:
        for about in options_of(self):
            if about.is_column and about.type is str and (column := getattr(self, about.name)):
                corpus.metadata.column(column)
        selected = self.selecting.select(corpus)
        style = self._style(selected.metadata)
        return replace(in_style(self.analyse(selected), style), corpus=selected)

    def saved(self) -> None:
        """Called once the results are safe on disk, for a study that kept its work elsewhere meanwhile."""

    def _style(self, metadata: Metadata) -> Style:
        """A study that draws figures lists the group `styling`."""
        return self.styling.style(metadata) if hasattr(self, "styling") else Style()

    def read(self, source: str | Corpus | None = None) -> Corpus:
        """The study's corpus, or another with the same options. One that is read already is only tokenised anew."""
        source = self.corpus if source is None else source
        if isinstance(source, Corpus):
            self._refuse_reading_anew(source)
            corpus = self._tokenised(source)
        else:
            corpus = read_source(source, self.reading, self.tokenising, list(named_columns(self)))
        if isinstance(corpus, Measurements):
            if not self.takes_measurements:
                raise needs_texts(f"`pystylo {self.command}`")
            self.refuse_options(*options_of_texts(self), reason="a table of numbers")
        return corpus

    def _refuse_reading_anew(self, corpus: Corpus) -> None:
        for name, used in (corpus.origin or {}).items():
            if name != "corpus" and (wanted := getattr(self.reading, name)) not in (getattr(Reading, name), used):
                raise InputError(
                    f"This corpus was read without {option(name, wanted)}. Read it again, or give its path."
                )

    def _tokenised(self, corpus: Corpus) -> Corpus:
        """The options that the study sets hold, and for the rest the corpus keeps its own."""
        changes = {name: value for name, value in vars(self.tokenising).items() if value != getattr(Tokenising, name)}
        if language := changes.pop("language", None):
            corpus = replace(corpus, language=language_code(language))
        return corpus.tokenised(replace(corpus.tokeniser, **changes)) if changes else corpus

    def replace(self, **changes: Any) -> Self:
        """The same study with other values for some options."""
        return replace(self, **changes)  # type: ignore[type-var]

    def refuse_options(self, *names: str, reason: str) -> None:
        """Refuse any of these options that was set, since it would have no effect."""
        given = [o.name for o in options_of(self) if o.name in names and getattr(self, o.name) != o.default]
        if given:
            raise InputError(f"{series(map(option, given))} cannot be used with {reason}. Give the texts instead.")

    def feature_kinds(self) -> str | None:
        """What the study counts, with the default filled in."""
        return self.counting.feature_kinds() if hasattr(self, "counting") else getattr(self, "features", None)

    @property
    def command(self) -> str:
        return type(self).__name__.lower()

    def objects(self) -> list[str]:
        """The options that were given as objects of Python's, which no file or command line can hold."""
        return [about.name for about in options_of(self) if isinstance(getattr(self, about.name), about.objects)]

    def settings(self) -> dict[str, Any]:
        """Each option's value as a study file holds it."""
        settings = {about.name: getattr(self, about.name) for about in options_of(self)}
        for name in self.objects():
            title = settings[name].title if isinstance(settings[name], Distance) else "texts"
            settings[name] = f"({title} from Python)"
        return settings

    def inputs(self) -> dict[str, Path]:
        """The files and folders that the study reads, by option."""
        given = {about.name: getattr(self, about.name) for about in options_of(self) if about.is_input}
        paths = {name: Path(value) for name, value in given.items() if value and isinstance(value, str)}
        return {name: path for name, path in paths.items() if path.exists()}

    def command_line(self) -> str:
        """The command that does this study."""
        words, settings = ["pystylo", self.command], self.settings()
        for about in options_of(self):
            value = settings[about.name]
            if about.position is not None:
                words += [value] if value else []
            elif value != about.default and about.name not in OF_ONE_RUN:
                for item in value if about.type is tuple else [value]:
                    words += [about.flag] if about.type is bool else [about.flag, str(item)]
        return " ".join(map(shell_word, words))
