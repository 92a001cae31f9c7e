// Earlier runs, from the app or the command line.

import { corpusName } from "../corpus.js";
import { button, confirmed, counted, fill, finder, h, lastPart, searchBox } from "../dom.js";
import { inWords } from "../form/filters.js";
import { plain, problem } from "../notices.js";
import { ask, runPath } from "../server.js";
import { forms, save, state } from "../state.js";
import { named, resultView } from "./result.js";
import { resume } from "./running.js";

export async function runsPage() {
  const { runs, folder } = await ask("runs");
  const [list, remark] = [h("div.runs"), h("p.about", { role: "status" })];
  const search = searchBox("Find a run", draw);
  const deleteFound = button("", () => remove(found));
  let found = [];

  function draw() {
    const fits = finder(search.value);
    const cards = new Map(runs.map((run) => [run, card(run)]));
    found = runs.filter((run) => fits(`${run.name} ${cards.get(run).textContent}`));
    fill(
      list,
      found.map((run) => h("div.run", cards.get(run), actions(run))),
    );
    fill(deleteFound, `Delete these ${found.length}…`);
    deleteFound.hidden = !search.value || found.length < 2;
  }

  function actions(run) {
    const rename = async () => {
      Object.assign(run, await named(run));
      draw();
    };
    return h(
      "div.actions",
      button("Name…", rename, ".link"),
      button("Delete…", () => remove([run]), ".link"),
    );
  }

  async function remove(some) {
    const which = some.length > 1 ? counted(some.length, "run") : `“${some[0].title || some[0].name}”`;
    const isInUse = some.some((run) => JSON.stringify([state.texts, state.own]).includes(`results/${run.name}/`));
    const advice = [
      h("p", "The report, figures, tables and any texts go for good. Files that you added or edited stay."),
      isInUse && problem(["Your forms still use some of these files."]),
    ];
    if (!(await confirmed(`Delete ${which}?`, advice, "Delete"))) return;
    const left = [];
    for (const run of some) {
      left.push(...(await ask(runPath(run.name), "DELETE")).left);
      runs.splice(runs.indexOf(run), 1);
      if (state.shown[run.command]?.name === run.name) delete state.shown[run.command];
    }
    save();
    fill(remark, `Deleted ${which}.`, left.length && ` These are yours, and stay: ${left.join(", ")}.`);
    draw();
  }

  fill(
    remark,
    runs.length ? "Each is a folder in " : "There are none yet. Each run will be kept as a folder in ",
    folder,
  );
  draw();
  const tools = h("div.row", { hidden: !runs.length }, search, deleteFound);
  return h("div.scroll", h("div.sheet", h("div.heading", h("h1", "Earlier runs"), tools), remark, list));
}

function card(run) {
  const { question, fields } = forms.questions[run.command];
  const setting = ({ name, label, control }) => {
    const value = run.settings[name];
    if (control === "filters")
      return value.map((condition) =>
        h("span.value", h("small", name === "where" ? "Filter" : label), h("span", inWords(condition))),
      );
    return h(
      "span.value",
      h("small", label),
      control !== "switch" && h("span", control === "path" ? lastPart(value) : [value].flat().join(", ")),
    );
  };
  const when = new Date(run.time * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const about = [run.title && question, corpusName(run.settings.corpus), when, run.is_draft && "redraw"];
  return h(
    "a.card",
    { href: `#runs/${encodeURIComponent(run.name)}` },
    h("h2", run.title || question),
    h("span.help", about.filter(Boolean).join(" · ")),
    h("p", plain(run.finding)),
    h("div", [...forms.shared, ...fields].filter(({ name }) => name !== "corpus" && name in run.settings).map(setting)),
  );
}

export function runPage(name) {
  const carryOn = (run) => {
    resume(run);
    location.hash = `questions/${run.command}`;
  };
  const result = resultView((run) => button("Work on from these settings", () => carryOn(run)));
  result.show({ name });
  return h("section.view", result.element);
}
