"""The acts, scenes and speeches of a play, in elements that have TEI's names."""

from collections import Counter
from dataclasses import dataclass

from pystylo.reading.formats.markup import XML_ID, Element, cut_around, local_name, words_of
from pystylo.reading.formats.tei_header import gender, sex_of
from pystylo.reading.parts.cuts import Cuts
from pystylo.reading.parts.divisions import DIVS, is_a, outermost

OF_PLAYS = ("speeches", "scenes", "acts")
_LINE = 65  # characters that a line of verse has at most


@dataclass(frozen=True)
class _Character:
    name: str
    gender: str = ""


class Play:
    """It is made from the whole tree, and cuts it once the cast list and the speakers' labels are gone."""

    def __init__(self, work: Element, marks_single_lines: bool = True) -> None:
        self._work = work
        self._shortest_prose = 0 if marks_single_lines or work.find(".//{*}l") is None else _LINE
        self._labels = {speech: _label(speech) for speech in work.iter("{*}sp")}
        self._cast = _cast(work, self._labels)
        self._by_name = {character.name.casefold(): character for character in self._cast.values()}

    def cut(self, cuts: Cuts) -> None:
        acts, scenes = self._numbered("acts"), self._numbered("scenes")

        def place(element: Element) -> dict[str, str]:
            lineage = [element, *element.iterancestors()]
            act = next((acts[one] for one in lineage if one in acts), "")
            scene = next((scenes[one] for one in lineage if one in scenes and one not in acts), "")
            return {"act": act, "scene": scene}

        def label(columns: dict[str, str]) -> str:
            return ".".join(filter(None, columns.values()))

        if cuts.divide != "speeches":
            for division in acts if cuts.divide == "acts" else scenes:
                columns = place(division)
                cut_around(division, cuts.opening(label(columns) or scenes.get(division, ""), columns))
            return
        turns = Counter[str]()
        for speech in outermost(list(self._work.iter("{*}sp"))):
            where = place(speech)
            turns[label(where)] += 1
            name = f"{label(where)} #{turns[label(where)]}".lstrip()
            cut_around(speech, cuts.opening(name, self._speakers(speech) | where | {"form": self._form(speech)}))

    def _numbered(self, divide: str) -> dict[Element, str]:
        """The acts or scenes with their numbers. A prologue or chorus beside them is one too, and goes by its type."""
        divs = list(self._work.iter(*DIVS))
        proper = set(outermost([div for div in divs if is_a(div, divide)]))
        spoken = [div for div in divs if div.find(".//{*}sp") is not None]
        if not proper and divide == "acts":
            return {}
        if proper:
            holders = {holder for div in proper for holder in div.iterancestors()}
            spoken = [div for div in spoken if div not in holders]
        else:  # such as the episodes and odes of a Greek play
            spoken = [div for div in spoken if div.find("{*}sp") is not None]
        members = proper | set(spoken)
        numbers, seen = {}, Counter[Element]()
        for div in outermost([div for div in divs if div in members]):
            if div in proper or not proper:
                seen[holder := div.getparent() if proper else None] += 1
                numbers[div] = (div.get("n") if proper else "") or str(seen[holder])
            else:
                numbers[div] = div.get("subtype") or div.get("type") or "other"
        return numbers

    def _form(self, speech: Element) -> str:
        """Of a speech that has both, the form of most of it. Of one line that is not marked, there is no telling."""
        verse, length = sum(len(words_of(line)) for line in speech.iter("{*}l")), len(words_of(speech))
        if 2 * verse > length:
            return "verse"
        return "prose" if length >= self._shortest_prose else ""

    def _speakers(self, speech: Element) -> dict[str, str]:
        keys = _who(speech)
        if any(key in self._cast for key in keys) or "#" in speech.get("who", ""):
            speakers = [self._cast.get(key) or _Character(key) for key in keys]
        else:
            name = " ".join(keys) or self._labels[speech]
            speakers = [self._by_name.get(name.casefold()) or _Character(name)]
        genders = {speaker.gender for speaker in speakers}
        return {
            "character": ";".join(speaker.name for speaker in speakers),
            "gender": genders.pop() if len(genders) == 1 else "",
        }


def _who(speech: Element) -> list[str]:
    return [key.lstrip("#") for key in speech.get("who", "").split()]


def _label(speech: Element) -> str:
    label = words_of(speech.find("{*}speaker")).strip(" .:,[]()")
    return label.title() if label.isupper() else label


def _cast(work: Element, labels: dict[Element, str]) -> dict[str, _Character]:
    """The characters by their IDs. Those who share a name go by the label of their speeches, or else by their IDs."""
    found: dict[str, _Character] = {}
    for entry in work.iter("{*}person", "{*}personGrp", "{*}castItem", "{*}role"):
        if key := entry.get(XML_ID) or entry.get("id"):
            name = next(entry.iter("{*}persName", "{*}name", "{*}role"), entry)
            sex = sex_of(entry) or (sex_of(entry.getparent()) if local_name(entry) == "role" else "")
            found.setdefault(key, _Character(words_of(name).strip(" .,") or key, gender(sex)))
    labelled = {key: label for speech, label in reversed(labels.items()) for key in _who(speech)}
    for other_names in labelled, {key: key for key in labelled}:
        uses = Counter(found[key].name.casefold() for key in labelled if key in found)
        for key, name in other_names.items():
            if key in found and uses[found[key].name.casefold()] > 1:
                found[key] = _Character(name or key, found[key].gender)
    return found
