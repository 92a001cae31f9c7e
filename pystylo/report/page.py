"""The page: its sections in order, its style and script, and the policy that admits nothing else."""

import hashlib
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath

from markupsafe import Markup

from pystylo import __version__
from pystylo.corpus.measurements import Measurements
from pystylo.report.evidence import evidence
from pystylo.report.figures import figures
from pystylo.report.keywords import KEYWORD_TABLES, lines_in_context
from pystylo.report.markup import Child, data_block, download, joined, tag
from pystylo.report.tables import excerpt, folded_table, html_table
from pystylo.results.outcome import Outcome
from pystylo.support.table import Table
from pystylo.wording import Mention, Message, Role, as_flags
from pystylo.wording.limits import LIMITS
from pystylo.wording.references import WORKS

_STATIC = Path(__file__).with_name("static")
_FOLDED = ("samples", "frequencies", "distances")
_COUNTS = ("documents", "rows", "authors", "words", "measurements", "samples")


@dataclass(frozen=True)
class Report:
    outcome: Outcome
    command: str
    question: str
    corpus: str  # as the user named it
    features: str | None
    group_by: str | None
    methods: Sequence[Message]
    command_line: str
    study_file: str

    def html(self, picture: Callable[[str], bytes]) -> str:
        """`picture` gives a PNG or an SVG for each of the outcome's figures."""
        style, script = _static("report.css"), _static("page.js") + _static("tree.js")
        policy = (
            f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}; "
            "base-uri 'none'; form-action 'none'"
        )
        corpus = PurePath(self.corpus).name or self.corpus
        head = [
            tag("meta", charset="utf-8"),
            tag("meta", http_equiv="Content-Security-Policy", content=policy),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("title", f"{corpus}: pystylo {self.command}"),
            tag("style", style),
        ]
        drawn = list(figures(self.outcome, picture))
        sections = {
            "trust": ("How far to trust it", self._trust()),
            "figures": ("Figures", joined(drawn[1:])),
            "evidence": ("Evidence in the text", evidence(self.outcome.evidence)),
            "read": ("What was read", self._read()),
            "tables": ("Tables", self._tables()),
            "methods": ("Methods", self._methods()),
            "repeat": ("Repeat this run", self._repeat()),
        }
        sections = {name: section for name, section in sections.items() if section[1]}
        links = [("finding", "Finding"), *((name, title) for name, (title, _) in sections.items())]
        body = [
            tag("header", tag("p", f"pystylo {self.command} · {corpus}", class_="aside"), tag("h1", self.question)),
            tag("nav", (tag("a", title, href=f"#{name}") for name, title in links)),
            tag("section", self._finding(drawn[:1]), id="finding"),
            (tag("section", tag("h2", title), content, id=name) for name, (title, content) in sections.items()),
        ]
        data = data_block("lines", self._lines)
        page = tag("html", tag("head", head), tag("body", tag("main", body), data, tag("script", script)), lang="en")
        return f"<!doctype html>\n{page}\n"

    def _finding(self, figure: list[Markup]) -> Child:
        """The answer, with the first figure beside it."""
        findings, shown = list(map(_said, self.outcome.findings)), self.outcome.shown
        table = html_table(excerpt(shown), self._lines) if shown else None
        words = tag("div", (tag("p", text) for text in findings[1:]), None if figure else table)
        answer = tag("div", words, tag("div", figure), class_="answer") if figure else words
        return [tag("p", findings[:1], class_="lead"), answer, table if figure else None]

    def _trust(self) -> Markup:
        cautions = [note for note in self.outcome.notes if not _is_about_reading(note)]
        limits = [*self.outcome.limits, LIMITS.get(self.command, "")]
        return joined([_list(cautions, "cautions"), (tag("p", _said(text)) for text in limits if text)])

    def _read(self) -> Markup:
        outcome = self.outcome
        read = (outcome.summary.get(f"{name}_read", outcome.summary.get(name)) for name in _COUNTS)
        sizes = {name: size for name, size in zip(_COUNTS, read, strict=True) if isinstance(size, int)}
        counts = (tag("div", tag("dt", name), tag("dd", f"{size:,}")) for name, size in sizes.items())
        notes = list(filter(_is_about_reading, outcome.notes))
        parts = [tag("dl", counts, class_="counts"), _list(notes, "notes") or tag("p", "Nothing was left out.")]
        if outcome.corpus:
            table = outcome.corpus.to_table()
            parts.append(folded_table("selected documents", table, excerpt(table), "", (), is_open=False))
        return joined(parts)

    @cached_property
    def _excerpts(self) -> dict[str, Table]:
        names = sorted(self.outcome.tables, key=lambda name: name.startswith(_FOLDED))
        return {name: excerpt((self.outcome.tables | self.outcome.excerpts)[name]) for name in names}

    @cached_property
    def _lines(self) -> dict[str, list[list[str]]]:
        words = [word for name, part in self._excerpts.items() if name in KEYWORD_TABLES for word in part.columns[0]]
        corpus = getattr(self.outcome.value, "corpus", self.outcome.corpus)
        if isinstance(corpus, Measurements):
            return {}
        return lines_in_context(corpus, words, self.features or "words", self.group_by) if words and corpus else {}

    def _tables(self) -> Markup:
        parts = []
        for name, part in self._excerpts.items():
            keywords = self._lines if name in KEYWORD_TABLES else {}
            table = self.outcome.tables[name]
            is_open = not name.startswith(_FOLDED) and table is not self.outcome.shown
            parts.append(folded_table(name, table, part, f"{name}.csv", keywords, is_open))
        return joined(parts)

    def _methods(self) -> Markup:
        cited = {WORKS[work] for sentence in self.methods for work in Message.of(sentence).works}
        works = _list(sorted(cited.union(self.outcome.references), key=str.casefold), "references")
        paragraph = " ".join(map(as_flags, self.methods))
        return joined([tag("p", paragraph, class_="paper"), works and tag("h3", "References"), works])

    def _repeat(self) -> Markup:
        advice = (
            f"The study file holds every setting of this run of pystylo {__version__} and a fingerprint of its input. ",
            tag("code", "pystylo run study.toml"),
            " repeats it, and says so if the texts have changed.",
            tag("span", download("study.toml", "study.toml", self.study_file), class_="saves"),
        )
        return joined([tag("pre", self.command_line), tag("p", advice)])


def _is_about_reading(note: str) -> bool:
    return Message.of(note).role in (Role.LEFT_OUT, Role.READING)


def _said(text: str) -> Markup:
    """Each option is marked, so that the app can link it to its field."""
    return joined(
        tag("code", part.as_flag(), data_option=part.name, data_value=None if part.value is None else str(part.value))
        if isinstance(part, Mention)
        else part
        for part in Message.of(text).parts
    )


def _list(items: Sequence[str], kind: str) -> Markup:
    return tag("ul", (tag("li", _said(item)) for item in items), class_=kind) if items else Markup()


def _static(name: str) -> Markup:
    return Markup((_STATIC / name).read_text("utf-8"))


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
