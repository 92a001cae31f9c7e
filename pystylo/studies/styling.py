"""The options that say how a study's figures look."""

import re
from dataclasses import dataclass, replace
from functools import partial

from pystylo.corpus.conditions import split_values
from pystylo.corpus.metadata import Metadata, folded
from pystylo.plots.style import Style, check_range
from pystylo.results.outcome import Outcome, Value
from pystylo.studies.options import setting
from pystylo.support.errors import InputError
from pystylo.wording import listing, option

figure_setting = partial(setting, section="Figures", redraws=True)


@dataclass(frozen=True, kw_only=True)
class Styling:
    highlight: tuple[str, ...] = figure_setting(
        (),
        "these groups keep a colour, and the rest go grey: Austen,Eliot or Austen=red",
        metavar="NAMES",
        hint="these groups or samples keep a colour, and the rest go grey; Austen=red chooses the colour",
    )
    black_and_white: bool = figure_setting(False, "tell groups apart by marks, dashes and greys")
    figure_width: float | None = figure_setting(None, "of each whole figure, in cm", metavar="CM", label="Width (cm)")
    figure_height: float | None = figure_setting(None, "of each whole figure, in cm", metavar="CM", label="Height (cm)")
    no_title: bool = figure_setting(False, "leave the title out of each figure, and save it as text")
    no_caption: bool = figure_setting(False, "leave the caption out of each figure, and save it as text")
    font: str | None = figure_setting(None, "an installed font, such as Arial", metavar="NAME")
    font_size: float | None = figure_setting(
        None, "in points (default: 8.5, or 7 if narrow)", metavar="POINTS", label="Font size (points)"
    )
    # Only a study that draws trees and maps has these options.
    label_by: str | None = None
    tree_layout: str = "auto"
    components: str = "1,2"

    def __post_init__(self) -> None:
        check_range("figure_width", self.figure_width, "centimetres")
        check_range("figure_height", self.figure_height, "centimetres")
        self.style()
        if self.font:
            from pystylo.plots.fonts import installed_font  # loads Matplotlib

            installed_font(self.font)

    def style(self, metadata: Metadata | None = None) -> Style:
        """With the documents' metadata, it holds the groups to highlight too, and refuses any that is not there."""
        return Style(
            colors=self._highlighted(metadata) if metadata is not None and self.highlight else None,
            black_and_white=self.black_and_white,
            labels=self.label_by,
            title=not self.no_title,
            caption=not self.no_caption,
            width=self.figure_width,
            height=self.figure_height,
            font=self.font,
            font_size=self.font_size,
            layout=self.tree_layout,
            components=parse_components(self.components),
            is_shared=True,
        )

    def _highlighted(self, metadata: Metadata) -> dict[str, str | None]:
        from pystylo.plots.palette import checked_colour  # loads Matplotlib

        known = {folded(value) for values in (metadata.names, *metadata.columns.values()) for value in set(values)}
        colours: dict[str, str | None] = {}
        for item in (item.strip() for text in self.highlight for item in split_values(text, known)):
            name, colour = item.rsplit("=", 1) if "=" in item and folded(item) not in known else (item, "")
            if known.isdisjoint([folded(name), folded(re.sub(r"_\d+$", "", name))]):  # a chunk is named Austen_2
                groups = sorted(set(metadata.groups) - {""}) or metadata.names
                raise InputError(
                    f"{option('highlight', name)}: no document has this name or value. Try {listing(groups, most=20)}."
                )
            colours[name] = checked_colour(colour.strip(), "highlight") if colour else None
        return colours


def parse_components(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*(\d\d?)\s*[,; ]\s*(\d\d?)\s*", text)):
        raise InputError(f"{option('components', text)}: give two numbers below 100, such as 1,3.")
    return int(match[1]), int(match[2])


def in_style(outcome: Outcome[Value], style: Style) -> Outcome[Value]:
    figures = {name: partial(style.apply, draw) for name, draw in outcome.figures.items()}
    return replace(outcome, figures=figures, style=style)  # type: ignore[arg-type]
