// What a form stands for: the fields that apply, and the columns that go without saying.

import { corpus } from "../corpus.js";
import { forms, state } from "../state.js";

/** The settings with which a question would run now. */
export function allValues(command) {
  const values = { ...state.texts, ...state.own[command] };
  const { fields } = forms.questions[command];
  for (const about of fields) {
    if (!applies(about, fields, values)) delete values[about.name];
    else if (!(about.name in values) && likelyColumn(about, values)) values[about.name] = likelyColumn(about, values);
  }
  return values;
}

/** Whether the other fields leave this one any effect, as a classifier does or does not for the distance. */
export function applies(about, fields, values) {
  return Object.entries(about.only_with).every(([name, wanted]) => {
    const value = values[name] ?? fields.find((other) => other.name === name)?.default ?? "";
    return String(value)
      .split(",")
      .some((part) => wanted.includes(part) || (part && wanted.includes("*")));
  });
}

/** The columns that a field can take, beside the form's other values. */
export function fittingColumns({ name, takes, only_with = {} }, values = {}) {
  const named = (wanted) => corpus.columns.find((column) => column.name === wanted);
  const taken = Object.keys(only_with).map((other) => values[other]); // what is compared cannot also be held fixed
  const fits = {
    scale: (column) => column.is_scale,
    groups: (column) => column.is_grouping,
    author_column: (column) => !["date", "year", "decade"].includes(column.name),
    drop_switchers: (column) =>
      named("term") || named(corpus.overview.author)?.cuts_across.includes(column.name) === false,
    group_by: (column) => !column.cuts_across.includes(values.label), // a sample must have one label
  };
  return corpus.columns.filter(
    (column) => !taken.includes(column.name) && (fits[takes] ?? fits[name] ?? Boolean)(column),
  );
}

/** Whether a field's default, such as `author`, is a column of these texts. */
export function hasDefaultColumn(about) {
  const name = about.default === "author" ? corpus.overview?.author : about.default;
  return fittingColumns(about).some((column) => column.name === name);
}

/** The only column that could be meant, for a field that needs one or for the colours of texts without authors. */
export function likelyColumn(about, values) {
  if (!about.control.startsWith("column") || hasDefaultColumn(about)) return undefined;
  const isColour = about.name === "color_by" && !corpus.overview?.author && !values.group_by;
  if (!(about.needed || about.default || isColour)) return undefined;
  const fitting = fittingColumns({ takes: about.takes || "groups" });
  const likely = fitting.filter(({ name }) => name !== corpus.overview.author);
  const categories = likely.filter(({ name, is_scale }) => !is_scale && name !== "decade"); // likelier than years
  const best = categories.length ? categories : likely;
  return best.length === 1 ? best[0].name : undefined;
}
