// Choose the texts, see what was read, describe it, and select among it.

import { corpus, corpusName, read, reading } from "../corpus.js";
import { button, counted, dialog, h, live, number } from "../dom.js";
import { field, folded } from "../form/fields.js";
import { notes, problem, progress } from "../notices.js";
import { forms, state } from "../state.js";
import { documentTable } from "./documents.js";
import { receive, sources } from "./sources.js";
import { dropZone } from "./uploads.js";

export function textsPage() {
  return live("texts", h("div.page"), () => (state.texts.corpus ? loaded() : welcome()));
}

function welcome() {
  const way = (title, words) => h("section", h("h3", title), h("p", words));
  return h(
    "div.sheet.welcome",
    h("h1", "Which texts shall we study?"),
    h("p.lead", "pystylo measures style: who writes like whom, whether groups differ, and who wrote a disputed text."),
    sources(),
    h(
      "div.ways",
      way(
        "A folder of texts",
        "One file for each text. Name them Author_Title.txt, or type in their authors once they are loaded.",
      ),
      way(
        "A table",
        "One row for each text, with a column named text. The other columns serve to filter and to group.",
      ),
      way("All stays here", "Your texts never leave this computer, and pystylo changes none of your files."),
    ),
  );
}

function loaded() {
  const fields = forms.shared.filter((about) => about.name !== "corpus");
  const form = { fields, values: state.texts, onChange: read };
  const { front, rest } = Object.groupBy(fields, (about) => about.place);
  const intro = [h("h1", "Select your texts"), h("p.about", "What you set here holds for every question.")];
  const aside = h(
    "aside",
    h(
      "div.fields",
      intro,
      front.map((about) => field(about, form)),
      folded(rest, form),
    ),
    h("footer", h("a.button.primary", { href: "#questions" }, "Ask a question →")),
  );
  const name = live("settings", h("div"), () => [
    h("h2", corpusName(state.texts.corpus)),
    h("p.help", state.texts.corpus),
  ]);
  const change = button("Other texts…", () => dialog("Choose other texts", sources()));
  const top = h(
    "div.summary",
    h("div.heading", name, live("corpus", h("dl.sizes"), sizes), change),
    live("corpus", h("div"), remarks),
  );
  return h(
    "div.split.texts",
    aside,
    dropZone(h("section.view", progress(reading, "reading"), top, documentTable()), receive),
  );
}

function sizes() {
  const { read: all, selected = {} } = corpus.overview ?? {};
  const size = ([unit, count]) =>
    h("div", h("dt", unit), h("dd", number(count), count < all[unit] && h("small", ` of ${number(all[unit])}`)));
  return Object.entries(selected).map(size);
}

function remarks() {
  const { overview } = corpus;
  if (!overview) {
    const why = reading.status.error ? problem(reading.status.error) : h("p.about", "The reading was cancelled.");
    return !reading.working && [why, button("Read again", read)];
  }
  const { error, table, notes: all = [] } = overview;
  const listed =
    all.length > 2
      ? h("details", h("summary", `${counted(all.length, "note")} on the reading`), notes(all))
      : notes(all);
  return [error && problem(error), table && h("p.lead", table), listed];
}
