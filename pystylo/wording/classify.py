"""What `classify` says."""

from collections.abc import Mapping

from pystylo.wording import Message, caution, cite, counted, embed, finding, left_out, listing, method, option, reading

_COMPARED = {"better": "better than", "worse": "worse than", "unclear": "not clearly better than"}


@finding
def accuracy(
    label: str,
    verdict: str,
    method: str,
    scores: Mapping[str, float],
    scored: int,
    labelled: int,
    is_familiar: bool,
    lengths: Mapping[str, float],
) -> str:
    samples = counted(scored, "sample") if scored == labelled else f"only {scored:,} of the {labelled:,} samples"
    measured = (
        f"accuracy {scores['accuracy']:.3f} (95% interval {scores['accuracy_low']:.3f} to "
        f"{scores['accuracy_high']:.3f}) and macro-F {scores['macro_f']:.3f} on {samples}, by {method}"
    )
    majority, random = scores["majority_baseline"], scores["random_baseline"]
    if verdict == "one class":
        return (
            f"The {label} of the test texts was named with {measured}. They are all of one class, so this does not "
            "show how well the classes are told apart."
        )
    if verdict == "length":
        return (
            f"These texts do not show that {label} can be told from more than their length. The accuracy is "
            f"{lengths['whole']:.3f} on the whole texts, but {lengths['equal']:.3f} once every class is cut to the "
            f"same lengths, and always naming the largest class gets {majority:.3f}. The files hold: {measured}."
        )
    answer = f"These texts do not show that {label} can be predicted"
    if verdict == "better":
        answer = f"The {label} can be predicted from the text" + (" of authors met in training" if is_familiar else "")
    text = (
        f"{answer}: {measured}. That is {_COMPARED[verdict]} always naming the largest class ({majority:.3f}); "
        f"guessing at random gets {random:.3f}."
    )
    if lengths:
        text += (
            f" The classes differ in length: the accuracy is {lengths['whole']:.3f} on the whole texts, and "
            f"{lengths['equal']:.3f} on texts cut to the same lengths."
        )
    return text


@finding
def new_labels(label: str, votes: list[tuple[str, int]]) -> str:
    samples = counted(sum(number for _, number in votes), "new sample")
    return (
        f"The predicted {label} of {samples}: {listing(f'{name} ({number:,})' for name, number in votes)}. "
        "A classifier always names one of its classes, even for a text that belongs to none."
    )


@finding
def no_accuracy(label: str, method: str) -> str:
    return (
        f"The classifier was {method}. No test sample's {label} was trained on, so there is no accuracy. "
        "Run the study without the test side to see how far these labels can be trusted."
    )


@finding
def runs_compared(runs: int, best: str, accuracy: float, close: list[str], baselines: list[float] | None) -> str:
    if len(close) == runs - 1:
        text = f"None of the {runs:,} runs is clearly the most accurate. The highest is “{best}” ({accuracy:.3f})."
    elif close:
        text = (
            f"Of {runs:,} runs, “{best}” scores highest ({accuracy:.3f}), but not significantly above {_quoted(close)}."
        )
    else:
        text = f"Of {runs:,} runs, “{best}” is the most accurate ({accuracy:.3f}), significantly above each other one."
    if baselines:
        text += (
            f" The runs label different samples, in which the largest class has from {min(baselines):.3f} to "
            f"{max(baselines):.3f}, so a higher accuracy may only mean an easier task."
        )
    return f"{text} A winner picked afterwards looks a little better than it is, so the first run is reported in full."


@finding
def authors_held_out(folds: int, authors: int, unnamed: int, stand_for_others: bool) -> str:
    text = f"Whole authors were held out, in {folds:,} folds, so no text was recognised by who wrote it."
    if unnamed:
        text = (
            f"Whole authors were held out where they are known, in {folds:,} folds. The {counted(unnamed, 'document')} "
            "without an author may have been recognised by who wrote them."
        )
    return text if stand_for_others else f"{text} The interval holds for these {authors} authors, not for others."


@finding
def authors_familiar(label: str, unit: str, folds: int) -> str:
    return (
        f"Whole {unit} were held out, in {folds:,} folds, so an author's other texts were trained on. The "
        f"classifier can then recognise the author instead of the {label}. For a claim about {label} itself, use "
        f"{option('hold_out', 'authors')}."
    )


@finding
def documents_held_out(label: str, unit: str, folds: int, authors: int) -> str:
    text = f"Whole {unit} were held out, in {folds:,} folds, each with its chunks and copies."
    if authors == 0:
        return (
            f"{text} No authors are known. If some wrote several texts, name them with {option('author_column')}, or "
            f"the classifier may recognise the author instead of the {label}."
        )
    return f"{text} Only one author is known, so the result holds for that author alone." if authors == 1 else text


@finding
def test_side_apart(by_author: bool) -> str:
    text = "The test texts were never trained on, nor was any passage that they share with the known ones."
    return f"{text} No author is on both sides." if by_author else text


@finding
def test_side_familiar(label: str, familiar: int, samples: int, accuracy_on_others: float | None) -> str:
    text = (
        f"Of {counted(samples, 'test sample')}, {familiar:,} had their author in training, whom the classifier can "
        f"recognise instead of the {label}."
    )
    if accuracy_on_others is not None:
        text += f" On the other {samples - familiar:,} the accuracy is {accuracy_on_others:.3f}."
    return f"{text} {option('hold_out', 'authors')} keeps those authors out of training."


@caution
def unscored(label: str, samples: int, classes: list[str], is_test_side: bool) -> str:
    why = "is not in the training set" if is_test_side else "has nothing to be learned from when held out"
    return (
        f"Predicted, but kept out of the scores: {counted(samples, 'sample')} whose {label} {why} ({listing(classes)})."
    )


@caution
def featureless(features: str, samples: list[str]) -> str:
    what = f"{counted(len(samples), 'sample')} without any {features} to go by"
    return f"The label is a mere guess for {what}: {listing(samples)}."


@left_out
def mixed_samples(label: str, samples: list[str]) -> str:
    return f"Left out {counted(len(samples), 'sample')} of mixed {label}: {listing(samples)}."


@reading
def joined_whole(label: str, unit: str, bundles: int) -> str:
    return (
        f"The texts were joined by {label} into {bundles:,} parts that each consist of whole {unit}, so that a "
        "part can be held out."
    )


def on_test_side(note: str) -> Message:
    message = Message.of(note)
    return message if message.kind == "on_test_side" else _within("On the test side", message, "on_test_side")


def in_reference(note: str) -> Message:
    return _within("In the reference", note, "in_reference")


def in_variants(names: list[str], note: str) -> Message:
    return _within(f"For {_quoted(names)}", note, "in_variants")


def _quoted(names: list[str], most: int = 6) -> str:
    return ", ".join(f"“{name}”" for name in names[:most]) + (
        f" and {len(names) - most:,} more" if names[most:] else ""
    )


def _within(where: str, note: str, kind: str) -> Message:
    """The note keeps its role."""
    return Message.of(f"{where}: {embed(note)}", Message.of(note).role, kind, {"where": where, "note": note})


@method
def predicted_by(label: str, title: str, works: tuple[str, ...], bases: list[str]) -> str:
    source = f" ({cite(*works)})" if works else ""
    return f"The {label} was predicted by {title}{source}, from {listing(bases, most=24)}."


@method
def trained_and_applied(known: int, test: int) -> str:
    return (
        f"It was trained on {known:,} samples, which alone chose and weighted the features, and applied to {test:,} "
        "others. Passages that stand on both sides were not trained on."
    )


@method
def cross_validated(unit: str, folds: int, seed: int) -> str:
    return (
        f"Whole {unit} were held out in stratified {folds:,}-fold cross-validation (seed {seed}), and the "
        "predictions of all folds were scored together. Features were chosen and weighted on the training samples "
        "alone. Copies were held out together, and other passages that two texts share were counted in only one."
    )


@method
def interval_method(clusters: str) -> str:
    return f"The accuracy's interval is a score interval ({cite('Wilson 1927')}), widened for clustering in {clusters}."


@method
def lengths_equalised() -> str:
    return "The run was repeated with the samples cut short, so that every class had the same distribution of lengths."


@method
def runs_tested(clusters: str, shuffles: int, are_paired: bool) -> str:
    text = (
        f"Runs on the same samples were compared by an exact test of paired predictions ({cite('McNemar 1947')}) and "
        f"by approximate randomisation of whole {clusters} ({cite('Noreen 1989')}; {shuffles} shuffles)."
    )
    return text if are_paired else f"{text} Others were compared by a t-test with errors clustered by {clusters}."
