"""Parts of a text without markup, which begin at their headings."""

import re
from itertools import groupby, pairwise

from pystylo.reading.parts.cuts import Cuts

_NAMES = {
    "chapters": "chapter|chap\\.|chapitre|kapitel|capitel|cap[ií]tulo|capitolo|caput|hoofdstuk|rozdział|kapitola|"
    "poglavje|fejezet|luku|skyrius|nodaļa|peatükk|глава|розділ|κεφάλαιο",
    "acts": "act|actus|acte|acto|atto|akt|aufzug|veiksmas|действие",
    "scenes": "scene|scena|scaena|scène|escena|szene|auftritt|явление|сцена",
    "poems": "poem|sonnet|ode|elegy|carmen|psalm",
}
_NUMERAL = r"(?:\d{1,4}|[IVXLC]{1,9})"
_BEFORE = r"[ \t#*_]*"
_BARE_HEADINGS = [
    re.compile(r"^#{1,3} (.+)$", re.MULTILINE),
    re.compile(rf"^{_BEFORE}({_NUMERAL})\.?[ \t\r]*$", re.MULTILINE),
]
_ENTRY = 600  # characters that an entry in a table of contents has at most
_CLOSER = 6  # and so many times fewer than its chapter


def heading_pattern(divide: str) -> re.Pattern[str]:
    """`CHAPTER IV. The Storm`, `Chapter the First`, `Erstes Kapitel`, `II skyrius`, `第三回`."""
    name = f"(?i:{_NAMES[divide]})"
    forms = [
        rf"{name} ?(?:{_NUMERAL}(?:\.{_NUMERAL})?|[ivxlc]{{1,9}}(?=\.))\b(?![ ,]+[a-z])",
        rf"{name} (?i:the )?(?i:[a-z]+ty )?[\w-]+(?=[ \t]*(?:[.:—–]|\r?$))",
        rf"[\w.]+ {name}(?<![a-z] chapter)\.?(?=[ \t\r]*$)",
    ]
    if divide == "chapters":
        forms.append(r"第[\d一二三四五六七八九十百千零〇]+[章回]")
    if divide == "scenes":
        forms.append(rf"(?i:{_NAMES['acts']}) \w+[.,:]? +{name} \w+")
    return re.compile(rf"^{_BEFORE}(?![a-zа-я])({'|'.join(forms)}).{{0,200}}$", re.MULTILINE)


def cut_at_headings(text: str, cuts: Cuts, heading: str | None) -> str:
    """The text with a cut before each heading. Of the user's pattern, a group names a speech's character."""
    headings = _headings(text, cuts.divide, heading)
    acts = _headings(text, "acts", None) if cuts.divide == "scenes" else []
    pieces, cursor, act, scene = [], 0, 0, 0
    for match in headings:
        start = text.rfind("\n", 0, match.start()) + 1
        if start < cursor:
            continue
        line = text[start : match.end() + 120].partition("\n")[0]
        pieces.append(text[cursor:start])
        cursor = start
        if cuts.divide == "speeches":
            character = (match[1] if match.re.groups else match[0]) or ""
            pieces.append(cuts.opening(f"#{len(cuts.parts) + 1}", {"character": character.strip(" \t.:").title()}))
            cursor = match.end()
        elif acts:
            while act < len(acts) and acts[act].start() <= start:
                act, scene = act + 1, 0
            scene += 1
            pieces.append(cuts.opening(f"{act}.{scene}", {"act": str(act), "scene": str(scene)}))
        else:
            pieces.append(cuts.next_in_turn(line.strip("#*_ \t\r")))
    return "".join([*pieces, text[cursor:]])


def _headings(text: str, divide: str, heading: str | None) -> list[re.Match[str]]:
    if heading:
        matches = re.compile(heading, re.MULTILINE).finditer(text)
        return [match for match in matches if not text[text.rfind("\n", 0, match.start()) + 1 : match.start()].strip()]
    if divide == "speeches":
        return []
    found = _without_contents(list(heading_pattern(divide).finditer(text)))
    if divide == "acts":  # some plays repeat the act above each of its scenes
        found = [next(same) for _, same in groupby(found, _key)]
    if len(found) > 1 or divide not in ("chapters", "poems"):
        return found
    for pattern in _BARE_HEADINGS:
        found = _without_contents(list(pattern.finditer(text)))
        # Numbered stanzas in a novel would leave most of it in one piece.
        bounds = [0, *(match.start() for match in found), len(text)]
        longest = max(end - start for start, end in pairwise(bounds))
        if len(found) > 1 and longest < max(0.25, 2 / len(found)) * len(text):
            return found
    return []


def _key(heading: re.Match[str]) -> str:
    return " ".join(heading[1].lower().replace(".", " ").split())


def _without_contents(headings: list[re.Match[str]]) -> list[re.Match[str]]:
    """A table of contents is a run of headings that stand close together, and come again above far more text."""
    keys = list(map(_key, headings))
    ends = [heading.start() for heading in headings[1:]] + [len(heading.string) for heading in headings[-1:]]
    longest_later: dict[str, int] = {}
    is_listed = [False] * len(headings)
    for at in reversed(range(len(headings))):
        length = ends[at] - headings[at].start()
        is_listed[at] = length < _ENTRY and _CLOSER * length < longest_later.get(keys[at], 0)
        longest_later[keys[at]] = max(length, longest_later.get(keys[at], 0))
    entries = set()
    for listed, places in groupby(range(len(headings)), is_listed.__getitem__):
        if listed and len(run := list(places)) > 1:
            entries.update(run)
            after = run[-1] + 1
            if keys[after] != keys[run[0]] and keys[after] in keys[after + 1 :]:  # the last entry, above a preface
                entries.add(after)
    return [heading for at, heading in enumerate(headings) if at not in entries]
