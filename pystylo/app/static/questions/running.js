// Each question's job, and the run that it shows.

import { corpus, forgetCorpus, read, readIfChanged } from "../corpus.js";
import { announce } from "../dom.js";
import { allValues } from "../form/values.js";
import { Work, ask, runPath } from "../server.js";
import { forms, isNewTab, isShared, save, state } from "../state.js";

const page = crypto.randomUUID(); // so that one tab's redraws do not replace another's

export const running = Object.fromEntries(Object.keys(forms.questions).map((command) => [command, workOf(command)]));
addEventListener("other-corpus", () => Object.values(running).forEach((work) => work.leave()));

function workOf(command) {
  return new Work(({ id, state: stage, values, redraw, result, isCutOff }) => {
    const job = stage === "working" && id ? { id, values, redraw } : undefined;
    // A reload cuts off the request that follows the job, which goes on all the same.
    if (job?.id !== state.jobs[command]?.id && !isCutOff) {
      if (job) state.jobs[command] = job;
      else delete state.jobs[command];
      save();
    }
    if (result) {
      state.shown[command] = { name: result.name, stamp: result.stamp, values, redraw };
      save();
      announce(`shown-${command}`);
    }
    announce("running");
  });
}

/** A `redraw` follows a small change, and takes the place of the redraw before it. */
export async function run(command, redraw = false) {
  await corpus.saving;
  const values = structuredClone(allValues(command));
  const redrawn = redraw ? state.shown[command].name : undefined;
  const begin = () => ask(`questions/${command}/run`, "POST", { values, redrawn, page });
  running[command].start(begin, { values, redraw });
  readIfChanged();
}

/** Take up the jobs that were under way before the page was loaded. Those of another tab remain that tab's. */
export function followJobs() {
  for (const [command, job] of Object.entries(state.jobs)) {
    running[command]?.follow(Promise.resolve(job), { ...job, isBorrowed: isNewTab });
  }
}

/** Fill the forms as they were for an earlier run. They may name its files, so no redraw may replace it. */
export function resume({ name, stamp, command, settings, is_draft }) {
  if (is_draft) ask(runPath(name), "PATCH", { title: "" });
  if (settings.corpus !== state.texts.corpus) forgetCorpus();
  state.texts = {};
  state.own[command] = {};
  for (const [option, value] of Object.entries(structuredClone(settings))) {
    (isShared(option) ? state.texts : state.own[command])[option] = value;
  }
  state.shown[command] = { name, stamp, values: structuredClone(allValues(command)) };
  read();
}
