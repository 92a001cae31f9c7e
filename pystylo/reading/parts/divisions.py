"""Parts that the elements of TEI and HTML mark."""

import re
from collections import Counter

from pystylo.reading.formats.markup import Element, cut_around, cut_before, local_name, words_of
from pystylo.reading.parts.cuts import Cuts
from pystylo.reading.parts.headings import heading_pattern

DIVS = ["{*}div", *(f"{{*}}div{level}" for level in range(8))]
_HEADINGS = ("h1", "h2", "h3", "h4")
_NO_CHAPTER = re.compile(r"by [A-Z]|(?i:(?:table of )?contents\W*$)")
_TYPES = {
    "chapters": {"chapter", "chap", "kapitel", "chapitre", "capitulo", "capitolo", "skyrius"},
    "poems": {"poem", "sonnet", "ode", "elegy", "epigram", "hymn", "ballad", "psalm", "gedicht", "poème", "poema"},
    "acts": {"act", "akt", "acte"},
    "scenes": {"scene", "szene", "scène"},
}


def is_a(element: Element, divide: str) -> bool:
    marks = " ".join(element.get(key, "") for key in ("type", "subtype", "unit", "epub:type", "role", "class"))
    return any(re.sub("^(z3998:|doc-)", "", mark) in _TYPES[divide] for mark in marks.lower().split())


def outermost(elements: list[Element]) -> list[Element]:
    members = set(elements)
    return [element for element in elements if members.isdisjoint(element.iterancestors())]


def cut_tei(work: Element, cuts: Cuts) -> None:
    """Chapters or poems, in a tree whose skipped elements are empty."""
    divs = list(work.iter(*DIVS))
    found = outermost([element for element in work.iter(*DIVS, "{*}lg") if is_a(element, cuts.divide)])
    milestones = [mark for mark in work.iter("{*}milestone") if is_a(mark, cuts.divide)]
    if not found and milestones:
        for mark in milestones:
            cut_before(mark, cuts.next_in_turn(mark.get("n", "")))
        return
    if cuts.divide == "poems":  # editions seldom give every poem a type
        taken = {*found, *(holder for poem in found for holder in poem.iterancestors())}
        poems = {*found, *(poem for poem in _untyped_poems(work, divs) if poem not in taken)}
        found = outermost([element for element in work.iter(*DIVS, "{*}lg", "{*}body") if element in poems])
    elif not found:
        found = _untyped_chapters(divs)
    for element in found:
        cut_around(element, cuts.next_in_turn(words_of(element.find("{*}head")) or element.get("n", "")))


def _untyped_chapters(divs: list[Element]) -> list[Element]:
    """The first level that has several divisions. Those of a play are no chapters."""
    level = outermost(divs)
    while len(level) == 1:
        level = list(level[0].iterchildren(*DIVS))
    return [] if any(is_a(div, "acts") or is_a(div, "scenes") for div in level) else level


def _untyped_poems(work: Element, divs: list[Element]) -> list[Element]:
    """The divisions that hold verse and no further divisions; or else the groups of lines that have a title."""
    if work.find(".//{*}sp") is not None:
        return []
    leaves = [div for div in divs if next(div.iterdescendants(*DIVS), None) is None] or work.iter("{*}body")
    verse = [div for div in leaves if div.find("{*}lg") is not None or div.find("{*}l") is not None]
    titled = outermost([group for group in work.iter("{*}lg") if group.find("{*}head") is not None])
    return titled if len(titled) > len(verse) else verse


def cut_html(root: Element, cuts: Cuts) -> None:
    """At the sections that say what they are, or else at headings, or else at the files of an e-book."""
    headings = [one for one in root.iter(*_HEADINGS) if words_of(one) and not _NO_CHAPTER.match(words_of(one))]
    sections = outermost([one for one in root.iter("section", "article", "div", "body") if is_a(one, cuts.divide)])
    # Some publishers wrap only a chapter's heading in its section.
    if sections and 2 * sum(len(words_of(section)) for section in sections) > len(words_of(root)):
        for section in sections:
            cut_around(section, cuts.next_in_turn(words_of(next(section.iter(*_HEADINGS), None))))
        return
    pattern = heading_pattern(cuts.divide)
    starts = sections or [heading for heading in headings if pattern.match(words_of(heading))]
    if len(starts) < 2 and cuts.divide in ("chapters", "poems"):
        levels = Counter(map(local_name, headings))
        starts = [heading for heading in headings if local_name(heading) == levels.most_common(1)[0][0]]
        if len(starts) < 2:
            starts = [body for body in root.iter("body") if words_of(body)]
    for start in starts if len(starts) > 1 else []:
        cut_before(start, cuts.next_in_turn("" if start.tag == "body" else words_of(start)))
