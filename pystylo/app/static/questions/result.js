// A run's own report, under a bar with its name and its files.

import { chooseCorpus } from "../corpus.js";
import { button, fill, h, prompted } from "../dom.js";
import { notes, problem } from "../notices.js";
import { ask, partsOf, runPath } from "../server.js";

const KINDS = {
  Figures: /(\.png|\.svg|\.pdf|-caption\.txt)$/,
  "Trees (Newick)": /\.nwk$/,
  Tables: /\.csv$/,
  "Report and study": /^(report\.html|study\.toml)$/,
};

/** An element, and `show({ name })` to put a run in it. `actions(run)` gives more buttons for its bar. */
export function resultView(actions = () => null) {
  const [bar, stage] = [h("div.bar", { hidden: true }), h("div.stage")];
  let wanted;

  async function show({ name }) {
    wanted = name;
    if (!name)
      return fill(
        stage,
        h(
          "div.empty",
          h("img", { src: "static/icon.svg", alt: "" }),
          h("p", "Press Run, and the answer appears here."),
        ),
      );
    const run = await ask(runPath(name)).catch((error) => ({ error }));
    if (wanted !== name) return;
    bar.hidden = Boolean(run.error);
    if (run.error) return fill(stage, h("div.inset", problem(partsOf(run.error))));
    const report = run.files.includes("report.html") && `${runPath(name)}/report`;
    fillBar(run, report);
    if (!report) return fill(stage, h("div.inset", notes([run.finding])));
    // The old report stays in sight until the new one is drawn.
    const frame = h("iframe.loading", { title: "Report", src: report, allow: "clipboard-write" });
    frame.onload = () => {
      while (frame.previousSibling) frame.previousSibling.remove();
      frame.className = "";
    };
    stage.append(frame);
  }

  function fillBar(run, report) {
    const about = run.is_draft
      ? "A redraw. The next one replaces it, unless you keep it."
      : `Saved as results/${run.name}`;
    fill(
      bar,
      h("span", run.title && h("b", run.title, " "), h("span.help", { title: run.folder }, about)),
      button(run.is_draft ? "Keep…" : "Name…", async () => fillBar(await named(run), report)),
      actions(run),
      run.texts && button("Study these texts", () => study(run.texts), ".primary"),
      run.files.includes("mwe.csv") &&
        h("a.button.primary", { href: `#curate/${encodeURIComponent(run.name)}` }, "Curate these expressions"),
      report && h("a.button", { href: report, target: "_blank" }, "Open in a tab"),
      downloads(run),
    );
  }

  return { element: h("div.result", bar, stage), show };
}

/** Turn to the texts that a run has written, such as tagged ones. */
async function study(texts) {
  await chooseCorpus(texts);
  location.hash = "texts";
}

/** The run, after the user has been asked to name it. That also keeps a redraw. */
export async function named(run) {
  const title = await prompted("Name this run", "Name", "Save", run.title);
  if (title === undefined) return run;
  await ask(runPath(run.name), "PATCH", { title });
  return { ...run, title, is_draft: false };
}

function downloads({ name, files }) {
  const link = (file) => h("a", { href: `${runPath(name)}/files/${encodeURIComponent(file)}`, download: file }, file);
  const kindOf = (file) => Object.keys(KINDS).find((kind) => KINDS[kind].test(file)) ?? "Other files";
  const groups = [...Object.keys(KINDS), "Other files"].map((kind) => {
    const own = files.filter((file) => kindOf(file) === kind);
    return own.length && h("section", h("h3", kind), own.map(link));
  });
  const everything = h("a.button", { href: `${runPath(name)}/zip`, download: `${name}.zip` }, "Everything, as a zip");
  const menu = h("div.menu", { popover: "auto" }, h("div", groups), everything);
  return [h("button", { type: "button", popoverTargetElement: menu }, "Download…"), menu];
}
