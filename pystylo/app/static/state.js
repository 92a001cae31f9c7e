// What the user has chosen. Each tab keeps its own through a reload, and the server keeps it for the next visit.

import { announce } from "./dom.js";
import { ask, saver } from "./server.js";

const start = await ask("start");
const ofThisTab = JSON.parse(sessionStorage.getItem(location.pathname));
export const { forms, example: EXAMPLE } = start;
export const isNewTab = !ofThisTab;
export const chosenAtStart = isNewTab ? start.state.chosen : undefined;

// `texts` holds the options that all questions share. The other parts hold, for each question,
// its own options, the run that it shows, and the job that is under way.
const PARTS = ["texts", "own", "shown", "jobs"];
export const state = Object.fromEntries(PARTS.map((part) => [part, (ofThisTab ?? start.state)[part] ?? {}]));

let sent = structuredClone(state);
const send = saver(async () => {
  const now = structuredClone(state);
  const keys = PARTS.flatMap((part) => Object.keys({ ...sent[part], ...now[part] }).map((key) => [part, key]));
  const changed = keys.filter(([part, key]) => JSON.stringify(sent[part][key]) !== JSON.stringify(now[part][key]));
  if (changed.length || chosenAtStart) await ask("state", "PUT", { state: now, changed });
  sent = now;
});

export function save() {
  sessionStorage.setItem(location.pathname, JSON.stringify(state));
  announce("settings");
  return send({});
}

export const ownValues = (command) => (state.own[command] ??= {});
export const isShared = (name) => forms.shared.some((field) => field.name === name);
