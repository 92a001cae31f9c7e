"""Project Gutenberg's header, credits and licence, as they have looked since the 1990s."""

import re

from pystylo.reading.cleaning.removed import Removed

REACH = 60_000  # bytes from either end; the licence has about 19,000
_RULE = "Project Gutenberg's header, credits and licence"
_EDGE = 3000  # bytes, within which credits stand

_START = re.compile(
    rb"\*\*\* ?START OF (?:TH(?:E|IS) )?(?:COPYRIGHTED )?PROJECT GUTENBERG[^*]{0,500}\*\*\*"
    rb"|\*END[* ]+THE SMALL PRINT[^\r\n]*|To contact Project Gutenberg of Australia[^\r\n]*",
    re.IGNORECASE,
)
_END = re.compile(
    rb"^[ \t*]*(?-i:(?=[EF]))(?:End of|Ende diese[sr]|Fin d[eu]) (?:th(?:e|is) )?(?:copyrighted )?Proje[ck]t Gutenberg"
    rb"|\*\*\* ?END OF TH(?:E|IS) PROJECT GUTENBERG|\*\*\* ?START: FULL LICENSE",
    re.IGNORECASE | re.MULTILINE,
)
_SMALL_PRINT = re.compile(rb"\*+ ?START\*+ ?THE SMALL PRINT|\**The Legal Small Print", re.IGNORECASE)
_MADE = r"(?:produced|prepared|transcribed|scanned|typed|digiti[sz]ed|created|proofed|proofread)"
_MAKERS = (
    rf"(?i:(?:(?:this |an? )?e-?(?:text|book)|this file|html version)(?: was)? {_MADE}|credits:|release date:)"
    rf"|(?=[A-Z])(?i:{_MADE}(?: and \w+)?) (?:by:? [A-Z]|by an anonymous|from (?:the \d|images|page|scans))"
)
_NAMES = r"(?:Proje[ck]t Gutenberg|PROJECT GUTENBERG|Distributed Proofread|pgdp\.net|gutenberg\.(?:org|net))"
_CREDIT = re.compile(f"{_MAKERS}|.*{_NAMES}")
# The project's own formulas. An essay may name it anywhere, but begins no line so.
_FORMULA = re.compile(
    rf"^[ \t*\[(]*(?:(?:{_MAKERS})(?:(?!\n\s*\n)(?s:.)){{0,300}}?{_NAMES}"
    r"|(?:The )?Project Gutenberg(?:'s)? E-?(?i:text|book)(?: of|,) |Project Gutenberg's .*, by [A-Z]"
    r"|Note: Project Gutenberg also has|This e[Bb]ook is for the use of anyone|An? Project Gutenberg of Australia e)",
    re.MULTILINE,
)
_HEADER_LINE = re.compile(r"(?:Title|Author|Language|Edition|Character set encoding): |Copyright laws are changing")
_INSERTIONS = re.compile(r"\[(?:Illustration|Transcriber[’']?s? [Nn]ote)(?:[^\[\]]|\[[^\[\]]{0,99}\]){0,2000}+\]")
_CLOSING_NOTE = re.compile(r"^[ \t]*Transcriber[’']?s?[’']? Notes?[:.]?[ \t\r]*$", re.IGNORECASE | re.MULTILINE)
_WRAPPED = range(50, 82)  # the length of a line that goes on in the next


def without_gutenberg(text: bytes, removed: Removed, first: bool = True, last: bool = True) -> bytes:
    """A document, or the `first` or `last` part of one, without the boilerplate."""
    edges = (text if len(text) < 2 * _EDGE else text[:_EDGE] + text[-_EDGE:]).lower()
    if edges.find(b"gutenberg") < 0 and edges.find(b"distributed proofread") < 0:
        return text
    closing = _END.search(text, max(len(text) - REACH, 0)) if last else None
    end = closing.start() if closing else len(text)
    begin = 0
    if first and (opening := _START.search(text, 0, min(REACH, end))) and text[opening.end() : end].strip():
        begin = opening.end()
    if last and (small_print := _SMALL_PRINT.search(text, max(begin, len(text) - REACH), end)):
        end = small_print.start()
    if (begin, end) == (0, len(text)) and not _FORMULA.search(text[:_EDGE].decode(errors="ignore")):
        return text
    removed.tally(_RULE, (text[:begin] + b" " + text[end:]).decode())
    body = text[begin:end].decode()
    if first:
        body = _without_credits(body, removed)
    if last and (note := _CLOSING_NOTE.search(body, max(len(body) - _EDGE, len(body) * 9 // 10))):
        removed.tally(_RULE, body[note.start() :])
        body = body[: note.start()]
    return removed.cut("transcribers' notes and captions", _INSERTIONS, body, " ").encode()


def _without_credits(text: str, removed: Removed) -> str:
    """Credits stand among the first lines, and may be wrapped."""
    stop = text.find("\n", _EDGE // 2) + 1 or len(text)
    kept, goes_on = [], False
    for line in text[:stop].splitlines(keepends=True):
        words = line.strip(" \t\r\n*[(")
        if len(words) < 300 and (goes_on or _CREDIT.match(words) or _HEADER_LINE.match(words)):
            removed.tally(_RULE, line)
            goes_on = len(line.rstrip()) in _WRAPPED
        else:
            kept.append(line)
            goes_on = False
    return "".join(kept) + text[stop:]
