"""The result of any study, in the one form that saving, printing and showing all understand."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pystylo.plots.style import Style
from pystylo.support.table import Table
from pystylo.wording import Message, as_flags

if TYPE_CHECKING:
    import typing_extensions

    from pystylo.corpus.corpus import Corpus
    from pystylo.evidence.explanation import Explanation
    from pystylo.plots.canvas import Plot

    Value = typing_extensions.TypeVar("Value", default=Any)
else:
    Value = TypeVar("Value")


@dataclass(eq=False, repr=False)
class Outcome(Generic[Value]):
    """Keys are file names: without the extension for tables and figures, with it for the rest."""

    findings: list[Message]  # the answer in plain words, the main point first
    notes: list[Message]  # what was left out, and other cautions
    summary: dict[str, Any] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    figures: dict[str, Callable[[], "Plot"]] = field(default_factory=dict)  # drawn when asked for
    texts: dict[str, str] = field(default_factory=dict)
    shown: Table | None = None  # a short table to put beside the findings
    methods: list[Message] = field(default_factory=list)  # sentences for a paper, on what follows the counting
    references: list[str] = field(default_factory=list)  # in full, besides those that the sentences `cite`
    value: Value = None  # type: ignore[assignment]  # what the study's function returned
    streams: dict[str, Callable[[], Iterable[bytes]]] = field(default_factory=dict)  # texts too large to hold
    evidence: "Sequence[Explanation]" = ()  # for the report's section on the evidence in the text
    corpus: "Corpus | None" = None  # the documents that were selected; `Study.run` fills it in
    excerpts: dict[str, Table] = field(default_factory=dict)  # for the report, where a table's head would mislead
    limits: list[Message] = field(default_factory=list)  # for the report only: what this design cannot show
    style: Style = field(default_factory=Style)  # of the figures
    captions: dict[str, str] = field(default_factory=dict)  # what each figure leaves out; `files` fills it in

    def files(self, formats: Sequence[str]) -> Iterator[tuple[str, Iterable[bytes]]]:
        """The name and the parts of each file. Figures are drawn here; parts may be asked for in any thread."""
        words = {"findings": list(map(as_flags, self.findings)), "notes": list(map(as_flags, self.notes))}
        summary = self.summary | words
        plain = json.dumps(summary, indent=2, ensure_ascii=False, allow_nan=False, default=lambda n: n.tolist())
        for name, text in {"summary.json": plain + "\n", **self.texts}.items():
            yield name, map(str.encode, [text])
        for name, table in self.tables.items():
            yield f"{name}.csv", table.csv_parts()
        for name, stream in self.streams.items():
            yield name, stream()
        for name, draw in self.figures.items():
            plot = draw()
            if plot.left_out:
                self.captions[name] = plot.left_out
                yield f"{name}-caption.txt", [f"{plot.left_out}\n".encode()]
            for format in formats:
                yield f"{name}.{format}", plot.rendered(format)

    def __repr__(self) -> str:
        return "\n".join([*self.findings, *(f"Note: {note}" for note in self.notes)])

    def _repr_html_(self) -> str:
        words = "".join(f"<p>{escape(line)}</p>" for line in repr(self).splitlines())
        return words + (self.shown._repr_html_() if self.shown else "")
