"""The evidence in the text: leading features, the strongest sentences, and the text coloured by its words' weights."""

from collections.abc import Sequence

import numpy as np
from markupsafe import Markup, escape

from pystylo.evidence.explanation import Explanation
from pystylo.evidence.leading import Lead
from pystylo.report.markup import Child, joined, tag
from pystylo.support.arrays import Array
from pystylo.wording import counted

MOST_TEXTS, MOST_WORDS, SENTENCES = 12, 2000, 3  # sentences are shown for either side
_SHADES = 4


def evidence(explanations: Sequence[Explanation]) -> Markup:
    parts = [_explained(each, is_open=not number) for number, each in enumerate(explanations[:MOST_TEXTS])]
    if len(explanations) > MOST_TEXTS:
        parts.append(tag("p", f"These are the first {MOST_TEXTS} of {len(explanations):,}.", class_="aside"))
    return joined(parts)


def _explained(explanation: Explanation, is_open: bool) -> Markup:
    sides = tag("span", f"{explanation.candidate} against {explanation.rivals}", class_="aside")
    return tag(
        "details",
        tag("summary", tag("b", explanation.sample), " ", sides),
        tag("p", explanation.headline()),
        _text(explanation) if explanation.words else None,
        _leads(explanation) if explanation.leads else None,
        open=is_open,
        class_="evidence",
    )


def _text(explanation: Explanation) -> Child:
    words, weights = explanation.words, explanation.weights
    deepest = np.quantile(abs(weights), 0.97) or abs(weights).max() or 1
    shades = np.rint(weights / deepest * _SHADES).clip(-_SHADES, _SHADES).astype(int)
    sentences = [(own, weights[own].sum()) for own in explanation.sentences()]
    strongest = [pair for pair in sentences if pair[1] > 0][:SENTENCES]
    strongest += [pair for pair in sentences if pair[1] < 0][:SENTENCES]
    items = (
        tag("li", tag("b", _signed(weight)), tag("span", _coloured(words[own], shades[own])))
        for own, weight in sorted(strongest, key=lambda pair: -abs(pair[1]))
    )
    extent = counted(len(words), "word")
    if len(words) > MOST_WORDS:
        extent = f"the first {MOST_WORDS:,} of {extent}"
    key = (
        tag("span", f"for {explanation.candidate}", class_="for3"),
        " ",
        tag("span", f"for {explanation.rivals}", class_="against3"),
        " The deeper the colour, the more a word weighs.",
    )
    whole = tag("p", _coloured(words[:MOST_WORDS], shades[:MOST_WORDS]), class_="quoted")
    return [
        tag("h3", "The strongest sentences"),
        tag("p", key, class_="aside"),
        tag("ul", items, class_="quoted sentences"),
        tag("details", tag("summary", tag("b", "The text in order"), " ", tag("span", extent, class_="aside")), whole),
    ]


def _coloured(words: list[str], shades: Array) -> Markup:
    spans = (
        f'<span class="{"for" if shade > 0 else "against"}{abs(shade)}">{escape(word)}</span>'
        if shade
        else escape(word)
        for word, shade in zip(words, shades.tolist(), strict=True)
    )
    return Markup("".join(spans))


def _leads(explanation: Explanation) -> Child:
    titles = "Weight", "This text", explanation.candidate, explanation.rivals
    head = tag("div", tag("span", "Feature"), (tag("span", title) for title in titles), class_="habit heading")
    return [
        tag("h3", "The leading features"),
        tag("p", "Rates are uses in 1,000 words. Lines come from the side that uses the feature more.", class_="aside"),
        head,
        map(_lead, explanation.leads),
    ]


def _lead(lead: Lead) -> Markup:
    name = [tag("i", part) if number % 2 else part for number, part in enumerate(lead.title.split("*"))]
    rates = (tag("span", f"{rate:,.1f}" if rate >= 1 or not rate else f"{rate:.2g}") for rate in lead.rates)
    lines = (
        tag("p", tag("small", line.document), " ", line.left, tag("b", line.match), line.right) for line in lead.lines
    )
    weight = tag("span", tag("span", _signed(lead.weight), class_="for2" if lead.weight > 0 else "against2"))
    return tag("div", tag("span", name, ": ", lead.remark), weight, rates, lines, class_="habit")


def _signed(weight: float) -> str:
    return f"{weight:+.{2 if abs(weight) >= 0.1 else 3}f}".replace("-", "−")
