"""The candidates as they are learnt from one known corpus: with plain typography, and perhaps with it as typed."""

from dataclasses import dataclass, replace
from functools import cached_property

from pystylo.authorship.judge import Judge, Judgement, with_typography
from pystylo.authorship.nearness import Nearness
from pystylo.authorship.styles import Styles
from pystylo.authorship.typography import as_typed, has_short_works, may_be_typed
from pystylo.authorship.works import Works
from pystylo.corpus.samples import Samples
from pystylo.features.selection import Features
from pystylo.models.registry import Classifier
from pystylo.wording import Message
from pystylo.wording import authorship_methods as say

DEFAULT_CLASSIFIER = "ridge"


@dataclass(frozen=True, eq=False)
class Panel:
    """Each judge is trained when it is first asked."""

    works: Works
    classifier: Classifier
    features: Features  # as the user gave them
    chunk_size: int | None
    typography: str

    @cached_property
    def plain(self) -> Judge:
        return self._judge(self.features)

    @cached_property
    def typed(self) -> Judge | None:
        is_wanted = self.typography == "use" or (self.typography == "auto" and may_be_typed(self.works))
        return self._judge(as_typed(self.features)) if self._has_own_views and is_wanted else None

    @cached_property
    def masked(self) -> Judge | None:
        """The judge who sees no topic words."""
        if not self._has_own_views:
            return None
        return self._judge(replace(self.features, mask_topic=True, mfw=None))

    @property
    def leading(self) -> Judge:
        return self.typed or self.plain

    def judge(self, samples: Samples, outsiders: float) -> tuple[Judgement, Judgement]:
        """The judgement, and what it would be without typography."""
        plain = self.plain.judge(samples, outsiders)
        return with_typography(plain, self.typed.judge(samples, outsiders)) if self.typed else plain, plain

    @property
    def caption(self) -> str:
        if self._has_own_views:
            return f"{self.classifier.title} on words, characters and their shapes"
        return f"{self.classifier.title} on {self.plain.styles.table.caption()}"

    @property
    def notes(self) -> tuple[Message, ...]:
        return tuple(dict.fromkeys([*self.works.corpus.notes, *self.plain.styles.model.selection.table.notes]))

    def method(self) -> Message:
        styles, candidates = self.leading.styles, len(self.works.names)
        if self._has_own_views:
            return say.views(candidates, styles.model.selection.features.mfw, len(styles.parts), bool(self.typed))
        return say.classifier(candidates, self.caption, self.classifier.works, len(styles.model.selection.table))

    @property
    def _has_own_views(self) -> bool:
        chosen = self.classifier.completed(self.features).kinds
        is_default = self.classifier.name == DEFAULT_CLASSIFIER and self.features.kinds is None
        return is_default and chosen == self.classifier.features.kinds

    @cached_property
    def _nearness(self) -> Nearness:
        return Nearness.of(self.works)

    def _judge(self, features: Features) -> Judge:
        classifier = self.classifier
        if classifier.name == DEFAULT_CLASSIFIER and classifier.core and has_short_works(self.works):
            classifier = classifier.with_settings(frequency_power=0)  # so little text cannot spare its rare features
        return Judge(Styles.learn(self.works, classifier, features, self.chunk_size), self._nearness)
