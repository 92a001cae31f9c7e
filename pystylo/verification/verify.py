"""The question itself: how much likelier is this text if this person wrote it?"""

from dataclasses import replace

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.evaluation.sides import read_like
from pystylo.support.arrays import Array
from pystylo.support.errors import InputError, at_least, choose
from pystylo.verification.findings import findings, methods
from pystylo.verification.hearing import FEWEST_CONTROLS, Hearing
from pystylo.verification.inquiry import DEFAULT_METHOD, METHODS, Inquiry, Sitting
from pystylo.verification.lambdag import KEPT_WORDS, is_tagged
from pystylo.verification.passages import MOST_KNOWN_PASSAGES, MOST_KNOWN_WORDS
from pystylo.verification.population import author_words, known_side, reference_side
from pystylo.verification.result import Verification
from pystylo.verification.strangeness import ceilings
from pystylo.wording import Message, option
from pystylo.wording import verification as say

_MANY_PAIRS, _FEW_AUTHORS = 10, 10


def verify(
    known: Corpus,
    questioned: Corpus,
    *,
    reference: Corpus | None = None,
    method: str = DEFAULT_METHOD,
    seed: int = 0,
) -> Verification:
    """A likelihood ratio for each questioned text and each known author, against a reference population.

    The ratio is the probability of the text's score if the author wrote it, over that if someone else of the population
    did. It is calibrated by logistic regression on cases made from held-out reference authors, with the real case's
    amounts of text. Each author and each text is judged alone.

    Parameters
    ----------
    known
        Texts of known authorship. One is enough. If none names an author, all are one person's.
    questioned
        The texts in question, of 50 words or more.
    reference
        Texts by four or more other people, in the same language and genre. Two or more by each serve best.
    method
        `cosine`, `lambdag` (Nini et al. 2026) or `imposters` (Koppel and Winter 2014).
    seed
        For the choice of held-out authors, and the published methods' draws.

    Examples
    --------
    >>> import pystylo
    >>> addresses = pystylo.read("example:sotu").where("year>=1946")
    >>> known, questioned = addresses.where(year=1994), addresses.where(year=1995)
    >>> pystylo.verify(known, questioned, reference=addresses).to_frame()["verdict"].item().endswith("same author")
    True
    """
    if reference is None:
        raise InputError(f"{say.needs_reference()} {say.imposters_moved()}")
    method = choose(method, METHODS, f"choice for {option('method')} named")
    at_least(0, seed=seed)
    questioned, reference = (read_like(side, known) for side in (questioned, reference))
    inquiry = Inquiry(known_side(known, questioned), questioned, reference_side(reference, questioned), method, seed)

    shape = len(questioned), len(inquiry.namesakes)
    found = Verification(
        list(questioned.metadata.names),
        list(inquiry.namesakes),
        log10_lr=np.full(shape, np.nan),
        scores=np.full(shape, np.nan),
        obstacles=np.full(shape, "short", object),
        calibrations=np.full(shape, None, object),
        inquiry=inquiry,
    )
    notes = [*inquiry.known.notes, *questioned.notes, *inquiry.reference.notes]
    notes += [say.author_in_reference(author, list(names)) for author, names in inquiry.namesakes.items() if names]
    for sitting in inquiry.sittings:
        _enter(found, sitting, inquiry.hear(sitting))
        notes += [*sitting.population.notes, *_cautions(inquiry, sitting)]
    if found.log10_lr.size > _MANY_PAIRS and (found.log10_lr >= 1).any():
        notes.append(say.many_comparisons(found.log10_lr.size, found.calibration().misleading(1)))
    if len(found.authors) < FEWEST_CONTROLS and (found.log10_lr >= 1).any():
        notes.append(say.untested_reference())
    return replace(
        found, findings=tuple(findings(found)), methods=tuple(methods(found)), notes=tuple(dict.fromkeys(notes))
    )


def _enter(found: Verification, sitting: Sitting, hearing: Hearing) -> None:
    for number, author in enumerate(sitting.authors):
        is_due, calibration = sitting.is_due[:, number], hearing.calibrations[number]
        texts, scores = sitting.texts[is_due], hearing.scores[is_due, number]
        ratios, obstacles = calibration.line(scores), np.full(len(texts), "", object)
        known, questioned = hearing.strange_authors[number], hearing.strange_texts
        unbounded = calibration.line.slope * hearing.scores[:, number] + calibration.line.intercept
        highest = ceilings(known, questioned, unbounded)[is_due]
        is_held = (ratios > highest) & (ratios > 0)
        ratios[is_held], obstacles[is_held] = highest[is_held], "edge"
        refusals: dict[str, Array | bool] = {
            "shared kind": is_held & (highest < 0),
            "confused": hearing.confuses_known,
            "strange known": known.is_outside,
            "strange text": questioned.is_outside[is_due],
        }
        for obstacle, applies in refusals.items():
            ratios[applies], obstacles[applies] = np.nan, obstacle
        found.log10_lr[texts, author] = ratios
        found.scores[texts, author], found.obstacles[texts, author] = scores, obstacles
        found.calibrations[texts, author] = calibration


def _cautions(inquiry: Inquiry, sitting: Sitting) -> list[Message]:
    hearing, notes = inquiry.hear(sitting), []
    if (authors := hearing.calibrations[0].authors) < _FEW_AUTHORS:
        notes.append(say.few_authors(authors))
    if not hearing.design.is_across_works:
        notes.append(say.within_one_text())
    most = min(MOST_KNOWN_WORDS, MOST_KNOWN_PASSAGES * sitting.length)
    names = np.array(list(inquiry.namesakes), object)[sitting.authors]
    if (is_long := author_words(inquiry.known)[sitting.authors] > 1.05 * most).any():
        notes.append(say.known_sampled(list(names[is_long]), most))
    if inquiry.method == "lambdag":
        notes.append(say.masking(KEPT_WORDS, is_tagged(hearing.passages.sides)))
    return notes
