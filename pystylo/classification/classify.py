"""Can this label be predicted from the text?"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import compress, product
from typing import Any

from pystylo.classification.design import Design, known_side
from pystylo.classification.findings import described, verdict
from pystylo.classification.lengths import accuracy_from_length, with_equal_lengths
from pystylo.classification.recipe import Recipe
from pystylo.classification.result import Classification, ClassifierRun
from pystylo.classification.split import Split
from pystylo.classification.validation import validate
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.slicing import Slicing
from pystylo.evaluation.sides import need_corpora
from pystylo.features.selection import Features
from pystylo.models.registry import ClassifierChoice, find_classifier
from pystylo.reading.measurements import as_corpus
from pystylo.support.errors import InputError
from pystylo.wording import option

DEFAULT_FOLDS, MOST_RUNS = 10, 500


def classify(
    corpus: Corpus,
    label: str = "author",
    *,
    classifier: ClassifierChoice | list[ClassifierChoice] = None,
    features: str | Features | Iterable[str | Features] | None = None,
    mfw: int | Iterable[int] | None = None,
    folds: int | str = DEFAULT_FOLDS,
    hold_out: str | None = None,
    test: Corpus | None = None,
    shared_classes: bool = False,
    group_by: str | None = None,
    chunks: int | None = None,
    chunk_size: int | None = None,
    overlap: int = 0,
    random_samples: int | None = None,
    seed: int = 0,
) -> Classification:
    """Predict a column from the text, and score the predictions on texts that were not trained on.

    The accuracy comes from stratified cross-validation, or from a test side. Features are chosen on each training side
    alone, copies are never on both sides, and other shared passages are cut. The interval is Wilson's (1927), widened
    for errors that cluster within authors. Where the texts' lengths could account for the result, it is checked on
    texts cut to equal lengths.

    Parameters
    ----------
    corpus : the documents to learn from, or a DataFrame of measurements.
    label : the column to predict.
    classifier : a name such as `nb`, `svm` or `delta`, a scikit-learn estimator, or your own distance for Delta. By
        default `ridge` for authors, and `blend` for other labels.
    features : text such as `words:1-2`, or `Features`. Each classifier has its own default.
    mfw : how many features to use. This, `classifier` and `features` also take several values, which are compared.
    folds : their number, or `loo` to leave out one author or document at a time.
    hold_out : `authors` or `documents`. By default authors, unless they are the label, unknown or only one.
    test : a corpus to label instead of cross-validating. It needs no labels of its own.
    shared_classes : train only on the classes that the test side has too.
    group_by, chunks, chunk_size, overlap, random_samples : how texts become samples, as in `Corpus.slice`.
    seed : for the folds and the tests.

    Examples
    --------
    >>> import pystylo
    >>> texts = {f"Ann_{n}": "so it is " + "and " * n for n in range(1, 5)}
    >>> texts |= {f"Bo_{n}": "but is it " + "no " * n for n in range(1, 5)}
    >>> result = classify(pystylo.read(texts), classifier="nb")
    >>> result.scores.accuracy, result.verdict
    (1.0, 'better')
    """
    corpus, test = (as_corpus(side, label, group_by) for side in (corpus, test))
    need_corpora(corpus, test)
    slicing, count = Slicing(group_by, chunks, chunk_size, overlap, random_samples, seed=seed), fold_count(folds)
    if test is None:
        if shared_classes:
            raise InputError(f"{option('shared_classes', True)} needs {option('test')} or {option('test_where')}.")
        design = Design.of(corpus, label, slicing, hold_out)
        split = Split.into_folds(design, count, seed)
    else:
        if count != DEFAULT_FOLDS:
            raise InputError(f"{option('folds')} is for cross-validation, which a test side replaces. Leave it out.")
        test = replace(test.tokenised(corpus.tokeniser), language=test.language or corpus.language)
        known = known_side(corpus, test, label, hold_out, shared_classes)
        design = Design.of(known, label, slicing, hold_out or "documents")
        split = Split.onto(design, slicing.apply(test))
    recipes = recipes_for(design, classifier, features, mfw)
    return described(_checked_for_length(validate(design, split, recipes, seed), recipes))


def side_by_side(results: Mapping[str, Classification]) -> Classification:
    """The runs of several results of `classify` in one, by name, for one table, one figure and tests between them.

    >>> import pystylo
    >>> corpus = pystylo.read({f"{author}_{n}": text for author, text in (("A", "So"), ("B", "so")) for n in (1, 2)})
    >>> cased = corpus.tokenised(pystylo.Tokeniser(keep_case=True))
    >>> side_by_side({"lower": classify(corpus, classifier="nb"), "cased": classify(cased, classifier="nb")}).names
    ['lower', 'cased']
    """
    if not results or not all(result.split.scored.any() for result in results.values()):
        raise InputError("Only results with an accuracy can be set side by side. Give the test texts their labels.")
    runs = [replace(run, variant=name) for name, result in results.items() for run in result.runs]
    return described(replace(next(iter(results.values())), runs=runs), results)


def fold_count(folds: int | str) -> int | None:
    """None for leaving one out at a time."""
    if str(folds).lower() in ("loo", "leave-one-out"):
        return None
    if not str(folds).isdecimal() or int(folds) < 2:
        raise InputError(f"{option('folds', folds)}: give a number from 2 up, or loo to leave one out at a time.")
    return int(folds)


def recipes_for(design: Design, classifier: Any, features: Any, mfw: Any = None) -> list[Recipe]:
    classifiers = [None if choice is None else find_classifier(choice) for choice in _several(classifier)]
    choices = [given if isinstance(given, Features) else Features(given) for given in _several(features)]
    grid = list(product(classifiers, choices, _several(mfw)))
    if len(grid) > MOST_RUNS:
        raise InputError(f"That makes {len(grid):,} runs, and the limit is {MOST_RUNS}. Take fewer of {option('mfw')}.")
    return [
        Recipe.of(one, replace(given, mfw=given.mfw if size is None else size), design) for one, given, size in grid
    ]


def _several(values: Any) -> list[Any]:
    is_one = isinstance(values, str) or hasattr(values, "fit") or not isinstance(values, Iterable)
    return [values] if is_one else list(values) or [None]


def _checked_for_length(result: Classification, recipes: list[Recipe]) -> Classification:
    """In cross-validation, a result that fails on equal lengths gives way to the one on equal lengths."""
    design, split = result.design, result.split

    def is_doubtful(run: ClassifierRun) -> bool:
        sizes = split.samples.sizes[split.scored]
        return verdict(run.scores) == "better" and run.scores.interval[0] <= accuracy_from_length(run.scores, sizes)

    doubtful = list(map(is_doubtful, result.runs))
    if not any(doubtful) or split.samples.draw:
        return replace(result, verdict=verdict(result.scores))
    design = replace(design, samples=with_equal_lengths(design.samples, design.labels))
    split = replace(split, samples=with_equal_lengths(split.samples, split.true))
    equal = validate(design, split, recipes, result.seed)
    check = {"whole": result.scores.accuracy, "equal": equal.scores.accuracy}
    if all(verdict(run.scores) == "better" for run in compress(equal.runs, doubtful)):
        return replace(result, verdict=verdict(result.scores), length_check=check)
    is_lost = verdict(result.scores) == "better" and verdict(equal.scores) != "better"
    kept = result if split.folds is None else equal
    return replace(kept, verdict="length" if is_lost else verdict(kept.scores), length_check=check)
