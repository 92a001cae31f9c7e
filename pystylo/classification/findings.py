"""Which findings, cautions and methods hold for a classification."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from pystylo.classification.result import Classification
from pystylo.evaluation.scores import Scores
from pystylo.evaluation.significance import LEVEL, SHUFFLES
from pystylo.wording import Message
from pystylo.wording import classify as say


def verdict(scores: Scores) -> str:
    """How the accuracy's interval lies to that of always naming the largest class."""
    if not len(scores.true):
        return "unscored"
    (low, high), majority = scores.interval, scores.majority
    if majority == 1:
        return "one class"
    return "better" if low > majority else "worse" if high < majority else "unclear"


def described(result: Classification, variants: Mapping[str, Classification] | None = None) -> Classification:
    if variants is None:
        notes = list(_notes(result))
    else:
        holders = defaultdict(list)
        for name, one in variants.items():
            for note in (*one.notes, one.findings[0]) if one.verdict == "length" else one.notes:
                holders[note].append(name)
        notes = [note if len(own) == len(variants) else say.in_variants(own, note) for note, own in holders.items()]
    return replace(result, findings=tuple(_findings(result)), methods=tuple(_methods(result)), notes=tuple(notes))


def held_out(result: Classification) -> str:
    """With a test side, what the two sides really do not share."""
    split, design = result.split, result.design
    if split.folds is not None:
        return design.hold_out
    metadata = split.samples.metadata
    is_named = design.authors is not None and metadata.author and all(metadata.authors[split.scored])
    return "authors" if is_named and split.scored.any() and not split.is_familiar.any() else "documents"


def _findings(result: Classification) -> Iterator[Message]:
    split, label, first = result.split, result.design.label, result.runs[0]
    is_scored = split.scored.any()
    if is_scored:
        method = f"{first.scores.caption} ({first.variant})" if first.variant else first.scores.caption
        yield say.accuracy(
            label,
            result.verdict,
            method,
            first.scores.summary(),
            scored=int(split.scored.sum()),
            labelled=int((split.true != "").sum()),
            is_familiar=result.design.authors is not None and bool(split.is_familiar[split.scored].any()),
            lengths=dict(result.length_check),
        )
    if (new := split.true == "" if is_scored else ~split.scored).any():
        yield say.new_labels(label, Counter(first.predicted[new]).most_common())
    if not is_scored:
        yield say.no_accuracy(label, first.scores.caption)
        return
    if len(result.runs) > 1:
        yield _comparison(result)
    yield _design(result)


def _comparison(result: Classification) -> Message:
    best, names = result.runs[result.best], result.names
    close = [names[n] for n, test in enumerate(result.against_best) if n != result.best and test["p_value"] >= LEVEL]
    same = all(run.labels_same(best) for run in result.runs)
    baselines = None if same else [run.scores.majority for run in result.runs]
    return say.runs_compared(len(names), names[result.best], best.scores.accuracy, close, baselines)


def _design(result: Classification) -> Message:
    design, split, known = result.design, result.split, result.design.samples.corpus.metadata
    people = len(set(known.authors) - {""}) if known.author else 0
    if split.folds is None:
        familiar = split.is_familiar[split.scored]
        if design.authors is None or not familiar.any():
            return say.test_side_apart(held_out(result) == "authors")
        others = None if familiar.all() else float(result.scores.right[~familiar].mean())
        return say.test_side_familiar(design.label, int(familiar.sum()), len(familiar), others)
    if design.hold_out == "authors":
        unnamed = int((known.authors == "").sum())
        return say.authors_held_out(split.fold_count, people, unnamed, split.clustered_by == "authors")
    if design.familiar_authors is not None:
        return say.authors_familiar(design.label, design.unit, split.fold_count)
    return say.documents_held_out(design.label, design.unit, split.fold_count, people)


def _notes(result: Classification) -> Iterator[Message]:
    split, design = result.split, result.design
    if (unscored := ~split.scored & (split.true != "")).any():
        yield say.unscored(design.label, int(unscored.sum()), sorted(set(split.true[unscored])), split.folds is None)
    yield from design.samples.notes
    if split.folds is None:
        yield from map(say.on_test_side, split.samples.notes)
    yield from result.notes


def _methods(result: Classification) -> Iterator[Message]:
    design, split, runs = result.design, result.split, result.runs
    for title, works in dict.fromkeys((run.classifier.title, run.classifier.works) for run in runs):
        bases = list(dict.fromkeys(run.basis for run in runs if run.classifier.title == title))
        yield say.predicted_by(design.label, title, works, bases)
    if split.folds is None:
        yield say.trained_and_applied(len(design.samples), len(split.samples))
    else:
        yield say.cross_validated(design.unit, split.fold_count, result.seed)
    if split.scored.any():
        yield say.interval_method(split.clustered_by)
    if result.length_check:
        yield say.lengths_equalised()
    if split.scored.any() and len(runs) > 1:
        yield say.runs_tested(split.clustered_by, SHUFFLES, all(run.labels_same(runs[0]) for run in runs))
