"""What the verdicts come to, read from the table of predictions."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from pystylo.authorship.judge import FEWEST_WORDS, NONE, UNDECIDED
from pystylo.evidence.explanation import Explanation
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording import authorship as say

TOLD_SINGLY = 3
_HABITS = 3  # of either side
_WORTH_EXPLAINING = 0.1  # the best candidate's probability


def on_each_text(predictions: Table, explanations: Sequence[Explanation]) -> Iterator[Message]:
    explained = {explanation.sample: explanation for explanation in explanations}
    rows = [dict(zip(predictions.header, cells, strict=True)) for cells in predictions.rows()]
    for row in rows:
        if row["words"] < FEWEST_WORDS:
            yield say.too_short_to_judge(row["sample"], FEWEST_WORDS)
        else:
            chances = row["probability"], row["probability_none"]
            yield say.verdict(row["sample"], row["verdict"], row["author"], *chances, row["warning"])
    for row in rows:
        text, author, verdict = row["sample"], row["author"], row["verdict"]
        is_hopeless = verdict == NONE or row["probability"] < _WORTH_EXPLAINING
        if is_hopeless or row["words"] < FEWEST_WORDS or text not in explained:
            continue
        if verdict != UNDECIDED and "without_topic" in row:
            yield say.survives(text, author, row["without_topic"], row["without_typography"])
        if leads := explained[text].leads:
            sides = (author, row["runner_up"])
            own, other = ([(lead.title, *lead.rates) for lead in leads if lead.favours == side] for side in sides)
            yield say.habits(text, *sides, own[:_HABITS], other[:_HABITS])


def on_all_texts(predictions: Table) -> Iterator[Message]:
    verdicts = np.array(predictions["verdict"], object)
    is_named = ~np.isin(verdicts, [NONE, UNDECIDED])
    yield say.verdicts(
        dict(Counter(verdicts[is_named]).most_common()),
        int((verdicts == NONE).sum()),
        dict(Counter(np.array(predictions["author"], object)[verdicts == UNDECIDED]).most_common()),
        dict(Counter(predictions["author"]).most_common()),
        dict(Counter(filter(None, predictions["warning"]))),
    )
    if is_named.any() and "without_topic" in predictions.header:
        named = verdicts[is_named]
        masked, plain = (
            np.array(predictions[name], object)[is_named] for name in ("without_topic", "without_typography")
        )
        overturned = int(((masked != named) & (masked != UNDECIDED)).sum())
        yield say.how_many_survive(len(named), int((masked == named).sum()), overturned, int((plain == named).sum()))
