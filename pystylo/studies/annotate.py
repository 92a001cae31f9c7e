"""`pystylo annotate`: the corpus with lemmas and parts of speech."""

import hashlib
import shutil
from pathlib import Path
from typing import Any, ClassVar

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_summary
from pystylo.results.folder import file_names
from pystylo.results.outcome import Outcome
from pystylo.studies.composition import composed
from pystylo.studies.options import setting
from pystylo.studies.study import Study
from pystylo.support.errors import InputError
from pystylo.tagging.annotation import Annotation, annotate
from pystylo.wording import option
from pystylo.wording import tagging as say


@composed
class Annotate(Study[Annotation]):
    """Tag the texts once with a spaCy model, and write a corpus that every command reads. A stopped run resumes."""

    example: ClassVar[dict[str, Any]] = {"where": ("year=2016",), "model": "en_core_web_sm"}

    model: str | None = setting(
        None,
        "an installed spaCy model, such as lt_core_news_sm, or the folder of one",
        section="Tag",
        metavar="NAME",
        label="spaCy model",
        needed=True,
        up_front=True,
    )
    workers: int | None = setting(None, "how many processes tag (default: one on each core)", section="Tag")

    def analyse(self, corpus: Corpus) -> Outcome[Annotation]:
        if not self.model:
            raise InputError(f"Name a spaCy model, as in {option('model', 'lt_core_news_sm')}.")
        found = annotate(corpus, self.model, workers=self.workers, checkpoints=self._checkpoints())
        # A file with one document gives that document its name.
        names = found.source.metadata.names
        file = f"corpus/{file_names(names)[0] if len(names) == 1 else 'annotated'}.conllu"
        return Outcome(
            [found.headline(), say.how_to_use(file, self.reading.author_column)],
            list(found.notes),
            {**corpus_summary(found.source), "tokens": found.tokens, "tagger": found.tagger},
            {"tags": found.to_table()},
            shown=found.to_table(),
            methods=[say.tagged_with(found.tagger)],
            limits=[say.unchecked_tags()],
            streams={file: found.conllu},
            value=found,
        )

    def saved(self) -> None:
        shutil.rmtree(self._checkpoints(), ignore_errors=True)

    def _checkpoints(self) -> Path:
        """A hidden folder beside the results, which the same command finds again."""
        home = Path(self.writing.out).resolve().parent if self.writing.out else Path("results")
        job = hashlib.sha256(repr((self.settings()["corpus"], self.model)).encode()).hexdigest()[:12]
        return home / f".pystylo-tagging-{job}"
