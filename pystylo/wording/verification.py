"""What `verify` says. A ratio is about the evidence, so no sentence gives the probability that someone wrote a text."""

import math

from pystylo.wording import caution, cite, counted, finding, left_out, listing, method, option, reading

UNNAMED, RIVALS, RATIO = "the known author", "the reference", "log₁₀ ratio before its bounds"
NO_RATIO, INCONCLUSIVE = "no ratio", "inconclusive"
_LEAST_SUPPORT = math.log10(2)
_STRENGTHS = ("weak", "moderate", "moderately strong", "strong", "very strong")  # each is ten times the last
OBSTACLES = {
    "short": "the questioned and the known text must each have 50 words or more",
    "strange text": "the questioned text is unlike the reference in genre or language, so the reference cannot say "
    "how typical its habits are",
    "strange known": "the known texts are unlike the reference in genre or language, so the reference cannot say how "
    "typical their habits are",
    "shared kind": "the texts have so many words that are new to the reference that their likeness may be one of genre "
    "or period; only a reference of their own kind can tell",
    "confused": "the known authors pass for one another against this reference, so either it is unlike them in genre "
    "or language, or they are one person",
}
_BOUNDS = {
    "": "",
    "cases": " The reference has too few cases to support a stronger ratio.",
    "edge": " No more is claimed, because these texts have many words that are new to the reference, so some of their "
    "likeness may be one of genre or period.",
}


def strength(log10_lr: float) -> str:
    return _STRENGTHS[min(int(abs(log10_lr)), len(_STRENGTHS) - 1)]


def verdict(log10_lr: float) -> str:
    if math.isnan(log10_lr):
        return NO_RATIO
    if abs(log10_lr) < _LEAST_SUPPORT:
        return INCONCLUSIVE
    return f"{strength(log10_lr)} support for {'the same' if log10_lr > 0 else 'a different'} author"


def _times(log10_lr: float) -> str:
    """Rounded down to two figures, so that the number never outruns its label."""
    value = 10 ** abs(log10_lr)
    unit = 10 ** max(int(math.log10(value)) - 1, 0)
    return f"{int(value / unit + 1e-9) * unit:,}"


def _signed(log10_lr: float) -> str:
    return f"log₁₀ LR {log10_lr:+.2f}".replace("-", "−")


@finding
def ratio(sample: str, author: str, log10_lr: float, bound: str) -> str:
    if abs(log10_lr) < _LEAST_SUPPORT:
        return (
            f"The style of {sample} is about as probable if {author} wrote it as if another writer of the reference "
            f"population did ({_signed(log10_lr)}). It supports neither proposition."
        )
    other = "another writer of the reference population"
    likelier, rather = (author, other) if log10_lr > 0 else (other, author)
    return (
        f"The style of {sample} is about {_times(log10_lr)} times as probable if {likelier} wrote it as if {rather} "
        f"did ({_signed(log10_lr)}). This is {strength(log10_lr)} support for the proposition that "
        f"{author if log10_lr > 0 else 'someone other than ' + author} wrote it.{_BOUNDS[bound]}"
    )


@finding
def no_ratio(sample: str, author: str, obstacle: str) -> str:
    return f"No ratio can be given for {sample} and {author}: {OBSTACLES[obstacle]}."


@finding
def cannot_tell(sample: str, author: str) -> str:
    return (
        f"The style of {sample} says nothing for or against {author}: with so much text, the method did not tell the "
        "reference's own authors apart."
    )


@finding
def tally(texts: int, authors: int, same: int, different: int, weak: int) -> str:
    return (
        f"Of {counted(same + different + weak, 'ratio')} for {counted(texts, 'questioned text')} and "
        f"{counted(authors, 'known author')}, support is tenfold or more for the same author in {same:,} and for a "
        f"different author in {different:,}, and weaker in {weak:,}."
    )


@finding
def highest(statement: str) -> str:
    return f"The highest ratio: {statement}"


@finding
def refusals(pairs: int, samples: list[str], obstacle: str) -> str:
    return f"No ratio can be given for {counted(pairs, 'comparison')} ({listing(samples, 5)}): {OBSTACLES[obstacle]}."


@finding
def validation(
    same: int, others: int, authors: int, known: int, questioned: int, cllr: float, least: float, auc: float, eer: float
) -> str:
    return (
        f"The method was tried on {same:,} same-author and {others:,} different-author cases made from "
        f"{authors:,} reference authors, with about {known:,} known and {questioned:,} questioned words. Cllr was "
        f"{cllr:.2f} (0 is perfect and 1 is no information; {least:.2f} at best), AUC {auc:.2f} and the "
        f"equal error rate {eer:.0%}."
    )


@finding
def misleading(sample: str, author: str, log10_lr: float, share: float) -> str:
    cases, side = ("different-author", "for") if log10_lr > 0 else ("same-author", "against")
    amount = "None" if not share else "Under 0.1%" if share < 0.001 else f"{share:.1%}"
    return (
        f"{amount} of those {cases} cases spoke as strongly {side} the known author as {sample} does {side} {author}."
    )


@caution
def many_comparisons(pairs: int, share: float) -> str:
    return (
        f"Among {pairs:,} comparisons some will mislead: in the made cases, {share:.1%} of those with a wrong author "
        "got a ratio of 10 or more. A high ratio that was found by searching starts from a low prior."
    )


@caution
def untested_reference() -> str:
    return (
        "If the known and questioned texts share a genre or period that the reference lacks, that alone can give a "
        "high ratio. To test this, add two other writers of the same kind to the known texts: theirs should be low."
    )


@caution
def few_authors(authors: int) -> str:
    return f"The reference has only {authors} authors, so the ratios and their error rates are rough. Add more."


@caution
def within_one_text() -> str:
    return (
        "Fewer than four reference authors have two texts, so same-author cases were made from the two ends of one "
        "text. Those share a subject, so their scores were lowered by a fixed share, and the error rates are "
        "estimates. A second text by each author would give firmer ratios."
    )


@reading
def each_text_an_author() -> str:
    return (
        "The reference names no authors, so each text was taken as another person's. If that is not so, name the files "
        f"Author_Title.txt or give {option('author_column')}."
    )


@reading
def masking(kept: int, is_tagged: bool) -> str:
    if is_tagged:
        return f"For LambdaG, content words beyond the {kept} most widespread words were replaced by their tags."
    return (
        f"Not all the texts have part-of-speech tags, so LambdaG masked by frequency: all but the {kept} most "
        "widespread words of the reference. The published method masks by part of speech."
    )


@left_out
def author_in_reference(author: str, names: list[str]) -> str:
    alias = "" if names == [author] else f" (as {listing(names)}, by the name or by a copy of a known text)"
    return f"{author} is also in the reference{alias}. Those texts were left out of it when {author} was judged."


@left_out
def cut_from_reference(words: int, is_repeat: bool, documents: list[str]) -> str:
    why = "repeat another of its texts" if is_repeat else "are in question too"
    return f"Left out {counted(words, 'word')} of the reference that {why}: {listing(documents)}."


@left_out
def known_sampled(authors: list[str], words: int) -> str:
    return (
        f"Of the known texts of {listing(authors)}, evenly spread passages of about {words:,} words in all were used."
    )


def needs_reference() -> str:
    return (
        f"Verification needs a reference: give {option('reference')} a corpus of texts by other people, in the same "
        "language and genre as the questioned text. That two texts are alike means little until one knows how alike "
        "the texts of different writers are. Four authors are the least; twenty with two texts each serve well."
    )


def imposters_moved() -> str:
    return "For the imposters method among the known authors alone, call pystylo.imposters(known, unknown)."


def too_few_authors(authors: int, fewest: int, words: int, absent: list[str]) -> str:
    besides = f" besides {listing(absent)}" if absent else ""
    return (
        f"The reference has {counted(authors, 'author')}{besides} with {words} words or more that stand nowhere else. "
        f"A ratio needs {fewest} at least, since it is calibrated on some who are held out. Add texts by other writers "
        f"to {option('reference')}, in files named Author_Title.txt or with {option('author_column')}."
    )


@method
def scoring(name: str, settings: dict[str, int]) -> str:
    return {
        "cosine": "Texts were cut into passages of one length, in plain typography, and described by {features:,} each "
        "of word and punctuation 1–2-grams, character 1–4-grams and shape 1–5-grams of the reference. The score was a "
        "weighted mean of their cosines, with the directions of variation within reference authors damped, and "
        "scaled by how far out each text lay.",
        "lambdag": f"The score was LambdaG ({cite('Nini et al. 2026')}), with Kneser-Ney models of order {{order}} and "
        "{draws} draws of reference sentences.",
        "imposters": "The score was the share of {rounds} rounds in which the known text was nearer by Cosine Delta "
        "than all imposters drawn from the reference, on half of {features:,} word and punctuation 1–2-grams "
        f"({cite('Koppel and Winter 2014', 'Kestemont et al. 2016')}).",
    }[name].format(**settings)


@method
def calibrating(seed: int) -> str:
    return (
        "Scores became likelihood ratios by class-balanced logistic regression on cases made from held-out reference "
        f"authors (seed {seed}), and were bounded by the number of distinct cases. Their cost Cllr "
        f"({cite('Brümmer and du Preez 2006')}) was cross-validated over the cases' known authors."
    )
