"""What TEI says of single words: an editor's readings, line ends within them, lemmas and parts of speech."""

import re

from pystylo.corpus.annotation import annotate
from pystylo.reading.cleaning.broken_words import LINE_END, PAGE_END
from pystylo.reading.cleaning.removed import JOINED, Removed
from pystylo.reading.formats.markup import GLUE, Element, Markup, local_name, words_of

_BETTER_READINGS = ("corr", "reg", "expan", "lem", "add")
_JOINED = {"left": GLUE + "{}", "right": "{}" + GLUE, "both": GLUE + "{}" + GLUE}
_UPOS = re.compile(r"UPosTag=(\w+)")


def choose_readings(work: Element, markup: Markup, removed: Removed) -> None:
    """Of an editor's alternatives, keep one."""
    for choice in list(work.iter("{*}choice", "{*}app", "{*}subst", "{*}rdgGrp")):
        readings = [reading for reading in choice if local_name(reading) not in markup.skipped]
        readings.sort(key=lambda one: (local_name(one) not in markup.asked, local_name(one) not in _BETTER_READINGS))
        others = [reading for reading in choice if reading not in readings[:1]]
        removed.tally("an editor's other readings", " ".join(map(words_of, others)))
        choice.text, choice[:] = None, readings[:1]
        for reading in choice:
            reading.tail = None


def close_gaps(work: Element) -> None:
    """A word with an illegible letter is still one word."""
    for gap in work.iter("{*}gap"):
        if re.search("letter|char", gap.get("extent", "") + gap.get("unit", "")):
            gap.clear(keep_tail=True)
            gap.tag = "unclear"


def mark_line_ends(work: Element, removed: Removed) -> None:
    """Join a word where the markup says that it goes on. Other line and page ends are judged in the running text."""
    for mark in work.iter("{*}lb", "{*}pb", "{*}cb", "{*}milestone", "{*}g"):
        name = local_name(mark)
        if name == "g":
            if "EOL" in mark.get("ref", ""):  # the Text Creation Partnership's hyphen at a line end
                mark.text = GLUE
        elif mark.get("break") == "no" or mark.get("type") in ("worddiv", "inWord") or mark.get("rend") == "hyphen":
            _drop_hyphen_before(mark)
            mark.text = GLUE
            removed[JOINED] += 1
        elif mark.get("break") == "yes":
            mark.text = " "
        elif not mark.text:
            mark.text = LINE_END if name == "lb" else PAGE_END


def _drop_hyphen_before(mark: Element) -> None:
    before = mark.getprevious()
    while before is not None and not (before.tail or "").strip() and not words_of(before):  # a catchword's place
        before = before.getprevious()
    if before is None:
        holder, place = mark.getparent(), "text"
    else:
        holder, place = before, "tail" if (before.tail or "").strip() or len(before) else "text"
    setattr(holder, place, re.sub("[-¬⸗=\u2010]$", "", (getattr(holder, place) or "").rstrip()))


def annotate_tokens(work: Element) -> None:
    """Write each tagged token's lemma and part of speech into the text."""
    for token in list(work.iter("{*}w", "{*}pc")):
        form, lemma, pos, join = token.text, token.get("lemma", ""), _pos(token), token.get("join")
        if len(token):
            if parts := token.findall("{*}w"):  # such as "del", which is "de" and "el"
                lemma, pos = lemma or "+".join(part.get("lemma", "") for part in parts), pos or _pos(parts[0])
                for part in parts:
                    part.text, part.tail = (part.text or "").strip(), None
            stretches = re.split(f"-?\\s*[{GLUE}{LINE_END}{PAGE_END}]", "".join(token.itertext()))
            form = "".join(map(str.strip, stretches))
            for part in token.iter():
                part.text = None
            del token[:]
        if form and (form := form.strip()):
            text = annotate(form, lemma.strip("+"), pos) if lemma or pos else form
            token.text = _JOINED[join].format(text) if join in _JOINED else text


def _pos(token: Element) -> str:
    universal = _UPOS.search(token.get("msd", ""))
    return universal[1] if universal else token.get("pos", "")
