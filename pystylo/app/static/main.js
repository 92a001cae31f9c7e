// The frame of the app: which page the address stands for.

import { chooseCorpus, corpus, corpusName, read, readIfChanged } from "./corpus.js";
import { curationPage } from "./curation/page.js";
import { announce, counted, fill, h, live } from "./dom.js";
import { reveal } from "./form/fields.js";
import { problem, trouble } from "./notices.js";
import { questionPage, questionsPage } from "./questions/page.js";
import { followJobs, resume, running } from "./questions/running.js";
import { runPage, runsPage } from "./questions/runs.js";
import { ask, partsOf, runPath } from "./server.js";
import { chosenAtStart, isShared, state } from "./state.js";
import { textsPage } from "./texts/page.js";

// The page for #name, and that for #name/item.
const PAGES = {
  texts: [textsPage],
  questions: [questionsPage, questionPage],
  runs: [runsPage, runPage],
  curate: [runsPage, curationPage],
};
const main = document.querySelector("main");
let [visits, onShow] = [0, null];

async function show() {
  const [name, item, option] = location.hash.slice(1).split("/").map(decodeURIComponent);
  if (name === "field") return openFormOf(item, option);
  const [whole, single = whole] = PAGES[name] ?? PAGES.texts;
  const visit = ++visits;
  const draw = async () => (item ? single(item) : whole());
  const page = await draw().catch((error) => h("div.sheet", problem(partsOf(error))));
  if (visit !== visits) return;
  trouble();
  fill(main, page);
  onShow = location.hash;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${name === "curate" ? "questions" : name || "texts"}` ? "page" : null;
  }
  document.title = [main.querySelector("h1")?.textContent, "pystylo"].filter(Boolean).join(" · ");
  (main.querySelector("[autofocus]") ?? main).focus();
  announce("placed");
  readIfChanged();
}

/** A link in a report leads to #field/RUN/OPTION. */
async function openFormOf(name, option) {
  const run = await ask(runPath(name));
  const isShown = state.shown[run.command]?.name === name;
  if (!isShown) resume(run);
  history.replaceState(null, "", `#questions/${run.command}`);
  if (!isShown || onShow !== location.hash) await show();
  seek(option);
}

async function seek(option) {
  if (reveal(option) || !isShared(option)) return;
  history.pushState(null, "", "#texts");
  await show();
  reveal(option);
}

function loadedCorpus() {
  const hasOwnFilters = state.own[location.hash.replace("#questions/", "")]?.where;
  const size = !hasOwnFilters && corpus.overview?.selected;
  const words = size ? ` · ${counted(size.documents, "document")} · ${counted(size.words, "word")}` : "";
  return state.texts.corpus && [h("b", corpusName(state.texts.corpus)), words];
}

/** A link to each question that is being worked on, which stays in place so that it can be clicked. */
function underWay([command, work]) {
  const link = h("a.busy", { href: `#questions/${command}` });
  return live("running", link, () => {
    link.hidden = !work.working;
    return `${command} is running`;
  });
}

addEventListener("hashchange", show);
addEventListener("focus", () => {
  readIfChanged();
  announce("files");
});
addEventListener("unhandledrejection", ({ reason }) => trouble(partsOf(reason)));
addEventListener("seek-option", ({ detail }) => seek(detail));
// A file that is dropped beside its place must not replace the app.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());

followJobs();
if (chosenAtStart && chosenAtStart !== state.texts.corpus) await chooseCorpus(chosenAtStart);
else if (state.texts.corpus) read();
const loaded = live("corpus settings placed", h("span.loaded"), loadedCorpus);
document.querySelector("header").append(...Object.entries(running).map(underWay), loaded);
show();
