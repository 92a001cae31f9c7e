"""Who gave each speech, from TEI's lists of people and parties."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from pystylo.corpus.metadata import folded
from pystylo.reading.documents import Documents, Remark
from pystylo.reading.formats.markup import XML_ID, Element, words_of
from pystylo.reading.formats.tei_header import gender, person_name, sex_of
from pystylo.wording import reading_files as say

_PARTY_KINDS = ("parliamentaryGroup", "politicalParty")  # as in ParlaMint's own tables, a group comes first
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_ALWAYS = ("speaker", "gender", "party")


@dataclass(frozen=True, eq=False)
class _Tie:
    """A person's or a party's place among some organisations, for a time."""

    role: str
    orgs: frozenset[str]
    first: str
    last: str

    @classmethod
    def of(cls, element: Element, role: str, orgs: str) -> "_Tie":
        first, last = (element.get(end, element.get("when", ""))[:10] for end in ("from", "to"))
        return cls(role, frozenset(org.lstrip("#") for org in orgs.split()), first, last)

    def holds_on(self, day: str) -> bool:
        return self.first[: len(day)] <= day and day[: len(self.last)] <= self.last


@dataclass(frozen=True)
class _Person:
    name: str
    gender: str = ""
    birth_year: str = ""
    ties: tuple[_Tie, ...] = ()


@dataclass(frozen=True)
class _Party:
    kind: str
    name: str
    orientation: str  # a category of the taxonomy


def english_terms(root: Element) -> dict[str, str]:
    """The name of each category of a taxonomy."""
    return {
        category.get(XML_ID): words_of(description.find("{*}term"))
        for category in root.iter("{*}category")
        for description in category.iterfind("{*}catDesc")
        if description.get(_XML_LANG, "en") == "en"
    }


@dataclass
class People:
    terms: dict[str, str]
    _people: dict[str, _Person] = field(default_factory=dict)
    _parties: dict[str, _Party] = field(default_factory=dict)
    _parliaments: set[str] = field(default_factory=set)
    _alliances: list[_Tie] = field(default_factory=list)
    _described: dict[object, dict[str, str]] = field(default_factory=dict)

    def add(self, root: Element) -> None:
        for person in root.iter("{*}person"):
            if key := person.get(XML_ID):
                ties = (_Tie.of(tie, tie.get("role", ""), tie.get("ref", "")) for tie in person.iter("{*}affiliation"))
                birth = next((birth.get("when", "")[:4] for birth in person.iter("{*}birth")), "")
                self._people[key] = _Person(person_name(person) or key, gender(sex_of(person)), birth, tuple(ties))
        for org in root.iter("{*}org"):
            if (key := org.get(XML_ID)) and org.get("role") in _PARTY_KINDS:
                short = words_of(org.find("{*}orgName[@full='abb']")) or words_of(org.find("{*}orgName[@full='init']"))
                self._parties[key] = _Party(org.get("role"), short or key.split(".", 1)[-1], _orientation(org))
            elif key and org.get("role") == "parliament":
                self._parliaments.add(key)
        for relation in root.iter("{*}relation"):
            if (name := relation.get("name")) in ("coalition", "opposition"):
                self._alliances.append(_Tie.of(relation, name, relation.get("mutual") or relation.get("active", "")))

    @cached_property
    def _namesakes(self) -> Counter[str]:
        return Counter(folded(person.name) for person in self._people.values())

    def complete(self, speeches: Documents) -> Documents:
        """With each speaker's name in place of the ID, and what held for them on that day."""
        if "speaker" not in speeches.columns:
            return speeches
        keys = speeches.columns["speaker"]
        days = list(zip(keys, speeches.columns.get("date", [""] * len(keys)), strict=True))
        about = {day: self._about(*day) for day in set(days)}
        known = [name for name in about[days[0]] if name in _ALWAYS or any(row[name] for row in about.values())]
        columns = {name: [about[day][name] for day in days] for name in known}
        remarks = list(speeches.remarks)
        if any(key and key not in self._people for key in keys):
            remarks.append(Remark(say.speakers_not_listed))
        return replace(speeches, columns=columns | {**speeches.columns, "speaker": columns["speaker"]}, remarks=remarks)

    def _about(self, key: str, day: str) -> dict[str, str]:
        person = self._people.get(key) or _Person(key)
        ties, alliances = (tuple(tie for tie in own if tie.holds_on(day)) for own in (person.ties, self._alliances))
        if (key, ties, alliances) not in self._described:  # they seldom change from one sitting to the next
            self._described[key, ties, alliances] = self._describe(key, person, ties, alliances)
        return self._described[key, ties, alliances]

    def _describe(self, key: str, person: _Person, ties: Sequence[_Tie], alliances: Sequence[_Tie]) -> dict[str, str]:
        orgs = {org for tie in ties for org in tie.orgs}
        held = [self._parties[org] for org in orgs if org in self._parties]
        best = min((party.kind for party in held), key=_PARTY_KINDS.index, default="")
        parties = [party for party in held if party.kind == best]
        leanings = {party.orientation for party in parties} - {""} or {party.orientation for party in held} - {""}
        statuses = {tie.role for tie in alliances if not orgs.isdisjoint(tie.orgs)}
        is_member = any(tie.role == "MP" or not self._parliaments.isdisjoint(tie.orgs) for tie in ties)
        can_tell = key in self._people and bool(self._parliaments)
        return {
            "speaker": f"{person.name} ({key})" if self._namesakes[folded(person.name)] > 1 else person.name,
            "gender": person.gender,
            "party": ";".join(sorted({party.name for party in parties})),
            "party_status": ";".join(sorted(statuses)),
            "party_orientation": ";".join(sorted(self.terms.get(one) or one.rpartition(".")[2] for one in leanings)),
            "birth_year": person.birth_year,
            "member": ("yes" if is_member else "no") if can_tell else "",
        }


def _orientation(org: Element) -> str:
    """Wikipedia's where it is given, and else the compilers' own."""
    stated = [
        state
        for holder in org.iterfind("{*}state[@type='politicalOrientation']")
        for state in holder.iter("{*}state")
        if state.get("ana", "").startswith(("#orientation.", "#political."))
    ]
    stated.sort(key=lambda state: "Wikipedia" not in (state.get("type"), state.get("subtype")))
    return stated[0].get("ana").split()[0].lstrip("#") if stated else ""
