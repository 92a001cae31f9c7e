"""Parts of a text without markup, which begin at their headings."""

import re
from itertools import pairwise
from statistics import median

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
_CONTENTS = 8  # headings stand at least so many times closer in a table of contents than in the text


def heading_pattern(divide: str) -> re.Pattern[str]:
    """`CHAPTER IV. The Storm`, `Chapter the First`, `Erstes Kapitel`, `II skyrius`, `第三回`."""
    name = f"(?i:{_NAMES[divide]})"
    forms = [
        rf"{name} ?(?:{_NUMERAL}|[ivxlc]{{1,9}}(?=\.))\b(?![ ,]+[a-z])",
        rf"{name} (?i:the )?[\w-]+(?=[ \t]*(?:[.:—–]|\r?$))",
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
        found = re.compile(heading, re.MULTILINE).finditer(text)
        return [match for match in found if not text[text.rfind("\n", 0, match.start()) + 1 : match.start()].strip()]
    if divide == "speeches":
        return []
    patterns = [heading_pattern(divide)]
    if divide in ("chapters", "poems"):
        patterns.append(re.compile(r"^#{1,3} (.+)$", re.MULTILINE))
        patterns.append(re.compile(rf"^{_BEFORE}({_NUMERAL})\.?[ \t\r]*$", re.MULTILINE))
    for pattern in patterns:
        if len(matches := list(pattern.finditer(text))) > 1:
            matches = _after_contents(matches)
            # Some plays repeat the act above each of its scenes.
            keys = [_key(match) for match in matches]
            return [one for at, one in enumerate(matches) if divide != "acts" or not at or keys[at] != keys[at - 1]]
    return []


def _key(heading: re.Match[str]) -> str:
    return " ".join(heading[1].lower().replace(".", " ").split())


def _after_contents(headings: list[re.Match[str]]) -> list[re.Match[str]]:
    """Without a table of contents: headings that stand close together, and then all come again."""
    keys = list(map(_key, headings))
    gaps = [following.start() - heading.end() for heading, following in pairwise(headings)]
    for start in range(len(headings) // 2, 1, -1):
        if keys[start] == keys[0] and keys[start + 1] == keys[1]:
            listed, written = median(gaps[: start - 1]), median(gaps[start:])
            if _CONTENTS * max(listed, 1) < written and _CONTENTS * gaps[start - 2] < written:
                return headings[start:]
    return headings
