"""How the candidates' models count."""

from dataclasses import dataclass, replace

from pystylo.authorship.punctuation import is_markup, with_marks
from pystylo.corpus.samples import Samples
from pystylo.features.selection import Features, Selection
from pystylo.features.table import DEFAULT_MFW, FeatureTable
from pystylo.support.arrays import Array

RIDGE_MFW = 8000


@dataclass(frozen=True)
class KnownFeatures:
    features: Features
    with_marks: bool = False

    def for_ridge(self) -> "KnownFeatures":
        given = replace(self.features, mfw=self.features.mfw or RIDGE_MFW)
        if given.kinds or given.feature_list or given.pos:
            return KnownFeatures(given)
        return KnownFeatures(replace(given, kinds="words:1-2", rank="spread"), not given.mask_topic)

    def choose(self, known: Samples, works: Array | None = None) -> FeatureTable:
        given = (
            self.features
            if self.features.feature_list
            else replace(self.features, mfw=self.features.mfw or DEFAULT_MFW)
        )
        if not self.with_marks:
            return given.fit(known, works).table
        table = given.fit(with_marks(known), works).table
        table = table.among(name for name in table.features if not is_markup(name))
        return replace(table, label="words, punctuation marks and pairs of them")

    def count(self, samples: Samples, chosen: FeatureTable) -> FeatureTable:
        return Selection(self.features, chosen).transform(with_marks(samples) if self.with_marks else samples)
