// The texts that are loaded, and what the server has found in them.

import { announce, lastPart } from "./dom.js";
import { Work, ask } from "./server.js";
import { EXAMPLE, forms, save, state } from "./state.js";

// `saving` is the promise that all typed metadata is on disk.
export const corpus = { overview: null, columns: [], saving: Promise.resolve() };
export const corpusName = (path) => (path === EXAMPLE ? "State of the Union addresses" : lastPart(path));
export const askTexts = (path, more = {}, method = "POST") =>
  ask(`texts/${path}`, method, { values: state.texts, ...more });

export const reading = new Work((status) => {
  announce("reading");
  if (status.state === "working") return;
  corpus.overview = status.result ?? null;
  corpus.columns = status.result?.columns ?? [];
  announce("corpus");
});

export function read() {
  save();
  return reading.start(() => askTexts("read"));
}

/** Files may have been added or edited while the user was elsewhere. */
export async function readIfChanged() {
  if (!corpus.overview || reading.working) return;
  const now = await askTexts("stamp").catch(() => ({}));
  if (!reading.working && now.stamp !== corpus.overview?.stamp) read();
}

/** Turn to another corpus. Settings start afresh, since the old ones name columns and files that are not its own. */
export async function chooseCorpus(path) {
  if (!path) return; // the user has cancelled
  await corpus.saving;
  if (path === EXAMPLE) {
    forgetCorpus();
    fillInExample();
  } else if (path !== state.texts.corpus) {
    const typed = await ask(`texts/metadata?corpus=${encodeURIComponent(path)}`);
    forgetCorpus();
    state.texts = { corpus: path, ...(typed.path && { metadata: typed.path }) };
  }
  read();
  announce("texts");
}

export function forgetCorpus() {
  Object.assign(state, { own: {}, shown: {}, jobs: {} });
  Object.assign(corpus, { overview: null, columns: [] });
  dispatchEvent(new Event("other-corpus"));
}

/** A question whose example needs other documents than the rest gets filters of its own. */
function fillInExample() {
  state.texts = structuredClone({ corpus: EXAMPLE, ...forms.example });
  for (const [command, { example }] of Object.entries(forms.questions)) {
    const differs = ([name, value]) => JSON.stringify(value) !== JSON.stringify(state.texts[name]);
    state.own[command] = structuredClone(Object.fromEntries(Object.entries({ where: [], ...example }).filter(differs)));
  }
}
