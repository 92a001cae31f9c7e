// A control for each kind of option. It reads with `get`, and writes with `keep` while typing and `set` when done.

import { corpus } from "../corpus.js";
import { button, h, lastPart, live, number, watch } from "../dom.js";
import { browse } from "./chooser.js";
import { filters } from "./filters.js";
import { fittingColumns, hasDefaultColumn, likelyColumn } from "./values.js";

const OTHER = "…";

function text({ id, get, keep, set, default: usual, placeholder }, more = {}, tag = "input") {
  const events = { oninput: () => keep(input.value), onchange: () => set(input.value) };
  const look = { id, value: get() ?? "", placeholder: usual ?? placeholder, spellcheck: false, autocomplete: "off" };
  const input = h(tag, { ...look, ...events, ...more });
  return input;
}

/** The same field, with what is typed converted before it is kept. */
function converting(about, convert) {
  return { ...about, keep: (typed) => about.keep(convert(typed)), set: (typed) => about.set(convert(typed)) };
}

/** Several values, each on a line of its own. */
function lines(about) {
  const look = { rows: 2, value: [about.get() ?? []].flat().join("\n"), placeholder: "one on each line" };
  const split = (typed) => typed.match(/\S(.*\S)?/g) ?? [];
  return text(converting(about, split), look, "textarea");
}

/** A menu whose entries follow the texts. An entry with a `lack` cannot be chosen, and says why. */
function menu({ id, get, set, default: usual }, entries) {
  return live("corpus settings", h("select", { id, onchange: ({ target }) => set(target.value) }), () => {
    const all = entries();
    const chosen = String(get() ?? (all.some(({ value }) => value === "") ? "" : usual));
    if (!all.some(({ value }) => value === chosen)) all.push({ value: chosen, label: chosen });
    return all.map(({ value, label, lack }) =>
      h("option", { value, selected: value === chosen, disabled: Boolean(lack) }, lack ? `${label} (${lack})` : label),
    );
  });
}

function choice(about) {
  const entry = ({ value, label, needs }) => ({ value, label, lack: corpus.overview?.lacks?.[needs] });
  return menu(about, () => [...(about.default ? [] : [{ value: "", label: "default" }]), ...about.choices.map(entry)]);
}

/** The usual values in a menu, and a box for any other. */
function suggested(about) {
  const other = text({ ...about, id: `${about.id}-other` }, { ariaLabel: `${about.label}: other`, hidden: true });
  const pick = (value) => {
    other.hidden = value !== OTHER;
    if (other.hidden) about.set((other.value = value));
    else other.focus();
  };
  return [choice({ ...about, choices: [...about.choices, { value: OTHER, label: "other…" }], set: pick }), other];
}

function column(about) {
  const unset = () => {
    if (hasDefaultColumn(about)) return about.default;
    const likely = likelyColumn(about, about.values);
    if (likely) return `${likely} (automatic)`;
    if (!about.needed && !about.default) return "—";
    return fittingColumns(about).length ? "choose a column" : "add a column in Texts";
  };
  // The number of values is that under the filters of Texts, so it is not told where a question has its own.
  const label = (name, distinct) => (about.values.where ? name : `${name} (${number(distinct)})`);
  const entry = ({ name, distinct }) => ({ value: name, label: label(name, distinct) });
  return menu(about, () => [{ value: "", label: unset() }, ...fittingColumns(about, about.values).map(entry)]);
}

/** Each column that is picked from the menu joins a list, and a click takes it out again. */
function columns(about) {
  const all = () => [about.get() ?? []].flat();
  const add = (name) => name && about.set([...new Set([...all(), name])]);
  const chip = (name) =>
    h(
      "span.chip",
      button(`${name} ×`, () => about.set(all().filter((other) => other !== name))),
    );
  return [
    column({ ...about, get: () => undefined, set: add }),
    live("settings", h("div.chips"), () => all().map(chip)),
  ];
}

function path(about) {
  // The whole path is shown only for editing, since it is its end that tells.
  const show = () => {
    if (document.activeElement !== input) input.value = lastPart(about.get() ?? "");
  };
  const edit = () => {
    input.value = about.get() ?? "";
    input.select();
  };
  const bare = (typed) => typed.trim().replace(/^"(.*)"$/, "$1");
  const input = text(converting(about, bare), { onfocus: edit, onblur: show });
  const choose = button("Choose…", async () => {
    const chosen = await browse(about.label, about.get());
    if (chosen) about.set(chosen);
  });
  choose.ariaLabel = `Choose: ${about.label}`;
  return h("div.row", input, choose, watch("settings", show));
}

export const CONTROLS = {
  text,
  lines,
  choice,
  suggested,
  column,
  columns,
  // The headers of a table are known even when it cannot be read for want of this choice.
  header: (about) =>
    menu(about, () => ["", ...(corpus.overview?.headers ?? [])].map((value) => ({ value, label: value || "default" }))),
  path,
  filters,
  number: (about) => text(about, { inputMode: "decimal" }),
  switch: ({ id, get, set }) =>
    h("input", { id, type: "checkbox", checked: Boolean(get()), onchange: (event) => set(event.target.checked) }),
};
