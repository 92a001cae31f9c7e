"""What a verification says: the answers first, then how well the method did where the answers were known."""

import numpy as np

from pystylo.verification import damped, imposters, lambdag
from pystylo.verification.result import Verification
from pystylo.wording import Message
from pystylo.wording import verification as say

_TOLD_SINGLY = 3
_SETTINGS = {
    "cosine": {"features": damped.FEATURES},
    "lambdag": {"order": lambdag.ORDER, "draws": lambdag.DRAWS},
    "imposters": {"rounds": imposters.ROUNDS, "features": imposters.FEATURES},
}


def findings(found: Verification) -> list[Message]:
    ratios = found.log10_lr[~np.isnan(found.log10_lr)]
    if found.log10_lr.size <= _TOLD_SINGLY:
        told = [found.statement(*pair) for pair in found.leading(_TOLD_SINGLY)]
    else:
        told = _refusals(found)
        if len(ratios):
            sides = (ratios >= 1).sum(), (ratios <= -1).sum(), (abs(ratios) < 1).sum()
            answers = [say.tally(*found.log10_lr.shape, *map(int, sides)), say.highest(found.statement())]
            told = answers + told if len(ratios) >= found.log10_lr.size / 2 else told + answers
    return [*told, *_validation(found)] if len(ratios) else told


def methods(found: Verification) -> list[Message]:
    method = found.inquiry.method
    return [say.scoring(method, _SETTINGS[method]), say.calibrating(found.inquiry.seed)]


def _refusals(found: Verification) -> list[Message]:
    told = []
    for obstacle in say.OBSTACLES:
        if (is_refused := found.obstacles == obstacle).any():
            names = np.array(found.texts)[is_refused.any(axis=1)]
            if obstacle in ("strange known", "confused"):
                names = np.array(found.authors)[is_refused.any(axis=0)]
            told.append(say.refusals(int(is_refused.sum()), names.tolist(), obstacle))
    return told


def _validation(found: Verification) -> list[Message]:
    (row, column), calibration = found.pair(), found.calibration()
    same, did = int(calibration.cases.is_same.sum()), calibration.performance
    sizes = same, len(calibration.cases) - same, calibration.authors
    words = calibration.known_words, calibration.questioned_words
    told = [say.validation(*sizes, *words, did.cllr, did.cllr_min, did.auc, did.equal_error_rate)]
    if say.verdict(ratio := float(found.log10_lr[row, column])) != say.INCONCLUSIVE:
        told.append(say.misleading(found.texts[row], found.authors[column], ratio, calibration.misleading(ratio)))
    return told
