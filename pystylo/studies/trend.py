"""`pystylo trend`: does style change with time, and when was this written?"""

from functools import partial
from typing import Any, ClassVar

from pystylo.chronology.course import DEFAULT_FEATURES, DEFAULT_MFW, Course, trend
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, corpus_summary
from pystylo.distances.measures import DISTANCES, Distance
from pystylo.features.table import DEFAULT_DISTANCE
from pystylo.groups.relabelling import DEFAULT_PERMUTATIONS
from pystylo.results.outcome import Outcome
from pystylo.studies.composition import composed
from pystylo.studies.options import setting
from pystylo.studies.stages import Counting
from pystylo.studies.study import Study
from pystylo.studies.styling import Styling, figure_setting
from pystylo.support.errors import InputError
from pystylo.wording import listing, option
from pystylo.wording import trend as say

_trend, _features = partial(setting, section="Trend"), partial(setting, section="Features")


@composed
class Trend(Study[Course]):
    """Test whether style moves with a year, a date or an age, and place the texts that have none."""

    example: ClassVar[dict[str, Any]] = {"over": "year"}

    over: str | None = _trend(
        None,
        "the column of years, dates or other numbers; texts with an empty cell are placed",
        is_column=True,
        needed=True,
        up_front=True,
        takes="scale",
    )
    counting: Counting
    features: str | None = _features(
        None,
        f"as in delta (default: {DEFAULT_FEATURES}, which is words, punctuation marks and pairs)",
        metavar="KINDS",
        up_front=True,
    )
    mfw: str | None = _features(None, f"how many features (default: {DEFAULT_MFW})", metavar="N")
    culling: str = _features("0", "keep features found in this percentage of the dated works", metavar="N")
    distance: str | Distance = _trend(DEFAULT_DISTANCE, "between samples, for the test and the map", choices=DISTANCES)
    permutations: int = _trend(DEFAULT_PERMUTATIONS, "how often the values are shuffled")
    styling: Styling
    label_by: str | None = figure_setting(None, "name the works in the plots by this column", is_column=True)

    def check(self) -> None:
        if len(self.counting.mfw_steps()) > 1 or len(self.counting.culling_steps()) > 1:
            raise InputError(
                f"A trend takes one number for {option('mfw')} and one for {option('culling')}, not a sweep."
            )

    def analyse(self, corpus: Corpus) -> Outcome[Course]:
        if not self.over:
            raise InputError(
                f"Name the column of years or dates with {option('over')}: {listing(corpus.metadata.columns)}."
            )
        counting = self.counting
        counting.stopping.check_pronouns(corpus)
        found = trend(
            corpus,
            self.over,
            features=counting.feature_kinds(DEFAULT_FEATURES),
            mfw=counting.mfw_steps()[0] if counting.mfw else DEFAULT_MFW,
            culling=counting.culling_steps()[0],
            start_at=counting.start_at,
            list_cutoff=counting.list_cutoff,
            distance=self.distance,
            permutations=self.permutations,
            seed=self.seed,
            **counting.keywords(),
        )
        dating, movers = found.dating, found.movers
        outcome = Outcome([*found.findings, corpus_sentence(found.corpus)], list(found.notes), value=found)
        outcome.summary = {
            **corpus_summary(corpus),
            "verdict": found.findings[0].kind,
            "p_value": found.p_value,
            **{f"p_{change.series.level}_authors": change.p_value for change in found.changes if change.can_tell},
            "mean_error": dating.mean_error,
            "baseline_error": dating.baseline_error,
            "new_author_error": dating.new_author_error,
            "turning_point": found.turn.point if found.turn else None,
            "features": movers.label,
        }
        outcome.tables = {"predictions": found.to_table(), "movers": movers.to_table(), "tests": found.tests()}
        outcome.tables["map"], outcome.figures["predictions"] = found.map.to_table(), dating.plot
        if movers.is_discovery.any():
            outcome.tables["curves"], outcome.figures["curves"] = movers.curves(), movers.plot
        outcome.figures["map"] = found.map.plot
        for change in found.changes:
            series, caption = change.series, change.distances.caption
            sizes = len(series.values), int(series.samples.sizes[0])
            outcome.methods.append(
                say.trend_method(self.over, series.level, *sizes, caption, self.permutations, self.seed)
            )
        outcome.methods += [say.movers_method(len(movers.features), movers.label), say.dating_method(dating.folds)]
        return outcome
