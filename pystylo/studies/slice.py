"""`pystylo slice`: the samples as text files that stylo reads."""

from typing import Any, ClassVar

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, corpus_summary
from pystylo.corpus.samples import Samples
from pystylo.results.folder import file_names
from pystylo.results.outcome import Outcome
from pystylo.studies.composition import composed
from pystylo.studies.stages import Chunking
from pystylo.studies.study import Study
from pystylo.support.table import Table
from pystylo.wording import corpora as say


@composed
class Slice(Study[Samples]):
    """Write each sample to a file in the subfolder corpus/, where stylo looks for texts."""

    example: ClassVar[dict[str, Any]] = {**Study.example, "group_by": "author", "chunks": 4}

    chunking: Chunking

    def analyse(self, corpus: Corpus) -> Outcome[Samples]:
        samples = self.chunking.slicing().apply(corpus)
        files = [f"corpus/{name}.txt" for name in file_names(samples.metadata.names)]
        table, notes = samples.to_table(), list(samples.notes)
        if samples.draw:
            notes.append(say.bags_of_words())
        return Outcome(
            [say.wrote_samples(samples.headline()), corpus_sentence(samples.corpus)],
            notes,
            {**corpus_summary(samples.corpus), "samples": len(samples)},
            {"samples": Table([*table.header, "file"], [*table.columns, files])},
            texts={file: text + "\n" for file, text in zip(files, samples.texts(), strict=True)},
            value=samples,
        )
