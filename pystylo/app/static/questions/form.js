// A question's form: which documents, the usual options, and the rest folded away.

import { corpus, read } from "../corpus.js";
import { announce, button, closingButton, dialog, fill, h, live, number, watch } from "../dom.js";
import { compact, field, folded, reveal } from "../form/fields.js";
import { allValues } from "../form/values.js";
import { ask } from "../server.js";
import { forms, ownValues, save, state } from "../state.js";
import { run, running } from "./running.js";

const MANY_LEAVES = 2000;

export function questionForm(command) {
  const { question, fields } = forms.questions[command];
  const onChange = (about) => about.redraws && state.shown[command] && start(command, true);
  const form = { fields, values: ownValues(command), onChange };
  const { side = [], front = [], rest = [] } = Object.groupBy(fields, (about) => about.place);
  const draw = (about) => field(about, form);
  const questioned = side.length && h("fieldset", h("legend", "Texts in question"), side.map(draw));
  const known = side.length
    ? h("fieldset", h("legend", "Known texts, to learn from"), selection(command, "Among the loaded texts"))
    : selection(command);
  const back = h("a.back", { href: "#questions" }, "← All questions");
  const onsubmit = (event) => {
    event.preventDefault();
    // Enter in a field has just begun a redraw. A press of Run asks for a run that stays.
    const isTyping = document.activeElement.matches("input");
    if (!(isTyping && isUnderWay(command))) start(command);
  };
  return h(
    "form",
    { onsubmit },
    h("div.fields", back, h("h1", question), compact([known, questioned, front.map(draw)]), folded(rest, form)),
    h("footer", staleness(command), h("button.primary", "Run")),
  );
}

/** The filters of the Texts page, unless the question has its own. */
function selection(command, label = "Filters") {
  const about = { ...forms.shared.find(({ name }) => name === "where"), label };
  const own = ownValues(command);
  const share = () => {
    delete own.where;
    save();
    announce("selection");
  };
  return live("selection", h("div.selection"), () => {
    if (!own.where) return field(about, { fields: [], values: state.texts, onChange: read });
    const remark = h("small", "For this question only. ", button("Use the filters of Texts", share, ".link"));
    return [field({ ...about, keepsEmpty: true }, { fields: [], values: own, onChange() {} }), remark];
  });
}

function isUnderWay(command) {
  const work = running[command];
  return work.working && isSame(work.status.values, allValues(command));
}

/** Run, unless just that is under way. A tree too large to read is asked about first. */
export function start(command, redraw = false) {
  if (isUnderWay(command) && (redraw || !running[command].status.redraw)) return;
  const leaves = command === "delta" ? sampleCount(allValues(command)) : 0;
  if (leaves <= MANY_LEAVES) return void run(command, redraw);
  if (document.querySelector("dialog")) return; // Enter both changes a field and submits its form
  const advice = h(
    "p",
    `The tree would have about ${number(leaves)} leaves. Such a tree is slow to make and hard to read.`,
  );
  const anyway = closingButton("Run anyway", () => run(command, redraw));
  const group = closingButton("Choose a column to group by", () => reveal("group_by"), ".primary");
  dialog("Group the documents first?", advice, anyway, group);
}

function sampleCount({ group_by, chunks, chunk_size, overlap = 0, random_samples }) {
  const { documents = 0, words = 0 } = corpus.overview?.selected ?? {};
  const wholes = corpus.columns.find(({ name }) => name === group_by)?.distinct ?? documents;
  const isCutByLength = chunk_size - overlap > 0 && !random_samples;
  return isCutByLength ? Math.floor(words / (chunk_size - overlap)) : wholes * (Number(chunks ?? random_samples) || 1);
}

/** Says when the result on show no longer answers the form: a setting has changed, or a file such as a curated list. */
function staleness(command) {
  const words = h("p.stale", { role: "status" });
  let stamped = {};
  const tell = () => {
    const shown = state.shown[command];
    if (!shown || running[command].working || !corpus.overview) return fill(words);
    const hasOtherFiles = stamped.name === shown.name && shown.stamp && stamped.stamp !== shown.stamp;
    const hasOtherSettings = !isSame(shown.values, allValues(command));
    const reason = hasOtherSettings
      ? "The result is from other settings."
      : hasOtherFiles && "The texts or the list have changed since this result.";
    fill(words, reason && `${reason} Run again to update it.`);
  };
  const check = async () => {
    const { name, values } = state.shown[command] ?? {};
    if (name) stamped = { name, ...(await ask(`questions/${command}/stamp`, "POST", { values }).catch(() => ({}))) };
    tell();
  };
  return [words, watch("settings running", tell), watch("corpus files", check)];
}

function isSame(one, other) {
  const canonical = (values) => JSON.stringify(values, Object.keys(values).sort());
  return canonical(one) === canonical(other);
}
