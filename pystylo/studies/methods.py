"""The methods paragraph of a run: the steps that all studies share, and then the outcome's own."""

from collections.abc import Iterator, Mapping
from typing import Any

from pystylo import __version__
from pystylo.corpus.measurements import Measurements
from pystylo.corpus.tokeniser import Tokeniser
from pystylo.features.kinds import feature_label, parse_features
from pystylo.results.outcome import Outcome
from pystylo.studies.options import parse_steps
from pystylo.studies.stages import Counting
from pystylo.studies.study import Study
from pystylo.wording import Message
from pystylo.wording import methods as say
from pystylo.wording.expressions import expressions_filtered, whole_expressions


def methods(study: Study, outcome: Outcome) -> list[Message]:
    settings = study.settings()
    steps = list(_selecting(settings, outcome))
    if outcome.corpus and not isinstance(outcome.corpus, Measurements):
        steps += _sampling(settings, outcome, outcome.corpus.tokeniser)
    counting = () if isinstance(outcome.corpus, Measurements) else _counting(study, settings)
    return [*steps, *counting, *outcome.methods, say.software(__version__)]


def _selecting(settings: Mapping[str, Any], outcome: Outcome) -> Iterator[Message]:
    is_table, summary = outcome.corpus is None or isinstance(outcome.corpus, Measurements), outcome.summary
    yield say.source(settings["corpus"], is_table, settings["metadata"], settings["elements"], settings["divide"])
    if settings["stylo_format"] and not is_table:
        yield say.read_as_stylo(settings["stylo_format"])
    if settings["where"]:
        yield say.selected(settings["where"], "samples" if is_table else "documents")
    if any(limits := [settings[name] for name in ("min_words", "min_documents", "drop_switchers")]):
        yield say.thresholds(*limits)
    if "documents" in summary and "words" in summary:
        yield say.extent(summary["documents"], summary["words"])
    if settings.get("test_where"):
        yield say.tested(settings["test_where"])


def _sampling(settings: Mapping[str, Any], outcome: Outcome, used: Tokeniser) -> Iterator[Message]:
    rule = used.tokens if isinstance(used.tokens, str) else getattr(used.tokens, "__qualname__", "custom")
    yield say.tokenised(
        rule, used.token_pattern, used.keep_case, used.fold_diacritics, used.keep_punctuation, used.numbers
    )
    if "samples" in outcome.tables and "chunks" in settings:
        cuts = (settings[name] for name in ("group_by", "chunks", "chunk_size", "overlap", "random_samples", "seed"))
        yield say.sliced(len(outcome.tables["samples"]), *cuts)


def _counting(study: Study, settings: Mapping[str, Any]) -> Iterator[Message]:
    if not (kinds := study.feature_kinds()):
        return
    families, counting = parse_features(kinds), getattr(study, "counting", None)
    if path := settings.get("feature_list"):
        yield say.listed(path, counting.keeps_order() if isinstance(counting, Counting) else settings["keep_order"])
    elif "mwe_top" in settings and any(family.kind.is_mwe for family in families):
        measures = [name.strip().lower().replace("_", "-") for name in settings["mwe_measures"].split(",")]
        least, top = settings["mwe_min_count"], None if settings.get("all") else settings["mwe_top"]
        for family in (family for family in families if family.kind.is_mwe):
            if family.is_phrases:
                yield whole_expressions(family.n, family.lengths[-1], least, top, measures)
            else:
                yield say.expressions(least, top, measures)
        filters = [settings[f"mwe_{name}"] for name in ("min_authors", "min_evenness", "names", "function_words")]
        if filters != [1, 0, "keep", "keep"]:
            yield expressions_filtered(*filters)
    if settings.get("stopwords") or settings.get("delete_pronouns"):
        yield say.barred(settings["stopwords"], "stopwords" in study.inputs(), settings["delete_pronouns"])
    if settings.get("pos"):
        yield say.tagged(settings["pos"])
    if study.command == "compare":  # the others name their features themselves
        yield say.features(feature_label(families))
    if settings.get("list_cutoff"):
        yield say.list_ended(settings["list_cutoff"])
    if any(levels := parse_steps(settings.get("culling", "0"), "culling", least=0)):
        yield say.culled(levels)
