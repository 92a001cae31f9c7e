"""A trial in plain words."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from pystylo.classification.design import authors_matter
from pystylo.classification.trial import Trial
from pystylo.evaluation.significance import SHUFFLES
from pystylo.models.registry import find_classifier
from pystylo.support.wording import counted, listing

REFERENCES = {
    "Rennie et al. 2003": "Rennie, J. D. M., Shih, L., Teevan, J. and Karger, D. R. (2003). Tackling the poor "
    "assumptions of naive Bayes text classifiers. Proceedings of ICML 2003, 616–623.",
    "McNemar 1947": "McNemar, Q. (1947). Note on the sampling error of the difference between correlated proportions "
    "or percentages. Psychometrika, 12(2), 153–157.",
    "Noreen 1989": "Noreen, E. W. (1989). Computer-Intensive Methods for Testing Hypotheses. New York: Wiley.",
    "Wilson 1927": "Wilson, E. B. (1927). Probable inference, the law of succession, and statistical inference. "
    "Journal of the American Statistical Association, 22(158), 209–212.",
}
_LEVEL = 0.05


def findings(trial: Trial) -> Iterator[str]:
    label, unlabelled = trial.design.label, trial.true == ""
    if trial.scored.any():
        yield _verdict(trial)
    if (new := unlabelled if trial.scored.any() else ~trial.scored).any():
        votes = listing(f"{name} ({n:,})" for name, n in Counter(trial.runs[0].predicted[new]).most_common())
        yield f"The predicted {label} of {counted(int(new.sum()), 'new sample')}: {votes}."
    if not trial.scored.any():
        yield (
            f"The classifier was {trial.scores.caption}. No test sample has a {label} that was trained on, so there is "
            "no accuracy. Run the study without the test side to see how far these labels can be trusted."
        )
        return
    if len(trial.runs) > 1:
        yield _comparison(trial)
    yield _design(trial)


def _verdict(trial: Trial) -> str:
    scores = trial.scores.summary()
    majority, low, high = scores["majority_baseline"], scores["accuracy_low"], scores["accuracy_high"]
    verdict = "better than" if low > majority else "worse than" if high < majority else "not clearly better than"
    return (
        f"Predicting {trial.design.label} by {trial.scores.caption}: accuracy {scores['accuracy']:.3f} "
        f"(95% interval {low:.3f} to {high:.3f}), macro-F {scores['macro_f']:.3f}. That is {verdict} always naming "
        f"the largest class ({majority:.3f}); guessing at random gets {scores['random_baseline']:.3f}."
    )


def _comparison(trial: Trial) -> str:
    others = [run for run in range(len(trial.runs)) if run != trial.best]
    close = [trial.names[run] for run in others if trial.tests(run, trial.best)["randomisation_p"] >= _LEVEL]
    lead = f"is not significant over: {'; '.join(close[:6])}" if close else "over each of the others is significant"
    lead += f" and {len(close) - 6:,} more" * (len(close) > 6)
    return (
        f"Of {len(trial.runs):,} runs, the most accurate is {trial.names[trial.best]} "
        f"({trial.runs[trial.best].scores.accuracy:.3f}). Its lead {lead}. A winner picked afterwards looks a little "
        "better than it is, so the first run is the one reported in full."
    )


def _design(trial: Trial) -> str:
    design, matter = trial.design, authors_matter(trial.design.samples, trial.design.label)
    if trial.folds is None:
        return _test_side(trial) if matter and trial.test.metadata.author else "The test texts were never trained on."
    start = f"Whole {design.hold_out} were held out, in {trial.folds.max() + 1:,} folds"
    if design.hold_out == "authors":
        return (
            f"{start}, so the scores hold for people the classifier has never met. With --hold-out documents it could "
            f"recognise the author instead of the {design.label}, and would usually score far higher."
        )
    if design.familiar_authors:
        return (
            f"{start}, so an author's other texts were trained on. The classifier can then recognise the author "
            f"instead of the {design.label}. For a claim about {design.label} itself, use --hold-out authors."
        )
    if not design.samples.metadata.author:
        return (
            f"{start}. No authors are known. If some wrote several texts, name them with --author-column, or the "
            f"classifier may recognise the author instead of the {design.label}."
        )
    return f"{start}, so no text was recognised by a chunk or a copy of itself."


def familiar(trial: Trial) -> np.ndarray:
    """Whether each scored sample's author has texts on the known side."""
    known = set(trial.design.samples.corpus.metadata.authors) - {""}
    return np.array([author in known for author in trial.test.metadata.authors[trial.scored]], bool)


def _test_side(trial: Trial) -> str:
    met = familiar(trial)
    if not met.any():
        return "No author is on both sides, so the scores hold for people the classifier has never met."
    rest = "" if met.all() else f" On the other {(~met).sum():,} the accuracy is {trial.scores.right[~met].mean():.3f}."
    return (
        f"Of the test samples, {met.sum():,} are by authors who were also trained on, whom the classifier can "
        f"recognise instead of their {trial.design.label}.{rest} --hold-out authors keeps them out of training."
    )


def cautions(trial: Trial) -> Iterator[str]:
    if (unscored := ~trial.scored & (trial.true != "")).any():
        why = "is not in the training set" if trial.folds is None else "has nothing to be learned from when held out"
        yield (
            f"Predicted, but kept out of the scores: {counted(int(unscored.sum()), 'sample')} whose "
            f"{trial.design.label} {why} ({listing(sorted(set(trial.true[unscored])))})."
        )


def methods(trial: Trial) -> Iterator[str]:
    design, runs = trial.design, trial.runs
    for name in dict.fromkeys(run.classifier for run in runs):
        bases = listing((run.scores.caption.partition(" on ")[2] for run in runs if run.classifier == name), most=24)
        profiles = ", with profiles of the training authors" * (name == "blend" and design.familiar_authors)
        yield f"The {design.label} was predicted by {find_classifier(name).title}{profiles}, from {bases}."
    if trial.folds is None:
        yield f"It was trained on {len(design.samples):,} samples and applied to {len(trial.test):,} others."
    else:
        yield (
            f"Whole {design.hold_out} were held out in stratified {trial.folds.max() + 1:,}-fold cross-validation "
            f"(seed {trial.seed}), and the predictions of all folds were scored together."
        )
    yield "Features were chosen and weighted on the training samples alone."
    if trial.scored.any():
        whole = "authors" if authors_matter(design.samples, design.label) else "documents"
        yield f"The accuracy's interval is a score interval (Wilson 1927), widened for the clustering within {whole}."
        if len(runs) > 1:
            yield (
                "Runs were compared by an exact test of paired predictions (McNemar 1947) and by approximate "
                f"randomisation of whole {whole} (Noreen 1989; {SHUFFLES} shuffles)."
            )
