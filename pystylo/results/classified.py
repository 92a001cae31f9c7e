"""The files of `pystylo classify`."""

from pystylo.classification.findings import held_out
from pystylo.classification.result import Classification
from pystylo.corpus.description import corpus_sentence, corpus_summary
from pystylo.results.outcome import Outcome
from pystylo.support.table import Table

_MOST_RUNS_IN_PAIRS = 12
_SHOWN = ("run", "accuracy", "macro_f", "weighted_f", "majority_baseline", "mcnemar_p", "p_value")


def classified(result: Classification) -> Outcome[Classification]:
    design, split, first, known = result.design, result.split, result.runs[0], result.design.samples
    outcome = Outcome([*result.findings, corpus_sentence(known.corpus)], list(result.notes), value=result)
    outcome.methods = list(result.methods)
    outcome.summary = {
        **(result.scores.summary() if split.scored.any() else {}),
        **{f"accuracy_{texts}_lengths": accuracy for texts, accuracy in result.length_check.items()},
        "verdict": result.verdict,
        "hold_out": held_out(result),
        "label": design.label,
        "classes": len(design.classes),
        "classifier": first.classifier.name,
        "features": first.features.counted,
        "mfw": first.mfw,
        "runs": len(result.runs),
        **({"test_samples": len(split.samples)} if split.folds is None else {"folds": split.fold_count}),
        "samples": len(known),
        "scored": int(split.scored.sum()),
        **corpus_summary(known.corpus),
    }
    predictions = result.to_table()
    outcome.shown = _columns(predictions, ("sample", "predicted"))
    if split.scored.any():
        _add_scores(outcome, result)
    outcome.tables |= {"informative": result.informative_table, "predictions": predictions, "samples": known.to_table()}
    return outcome


def _add_scores(outcome: Outcome, result: Classification) -> None:
    outcome.shown = classes = result.scores.to_table()
    if len(result.runs) > 1:
        outcome.tables["comparison"], outcome.figures["comparison"] = result.comparison_table(), result.plot
        outcome.summary["best_run"] = result.names[result.best]
        outcome.shown = _columns(outcome.tables["comparison"], _SHOWN)
        if len(result.runs) <= _MOST_RUNS_IN_PAIRS:
            outcome.tables["pairs"] = result.pairs_table()
    outcome.tables |= {"classes": classes, "confusion": result.scores.confusion()}
    outcome.figures["confusion"] = result.scores.plot


def _columns(table: Table, names: tuple[str, ...]) -> Table:
    return Table.of({name: table[name] for name in names if None not in table[name]})
