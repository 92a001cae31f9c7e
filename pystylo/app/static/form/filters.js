// Filters such as role=regular, put together from the columns and values that the corpus really has.

import { askTexts, corpus } from "../corpus.js";
import { button, dialog, fill, finder, h, inOrder, live, notice, number, onEnter, searchBox, select } from "../dom.js";
import { Rows } from "../rows.js";

const WORDS = {
  "=": "is",
  "==": "is",
  "!=": "is not",
  ">=": "is at least",
  "<=": "is at most",
  ">": "is over",
  "<": "is under",
};
const RELATIONS = { "=": "is one of", "!=": "is none of", range: "lies between" };

function parsed(condition) {
  const [, quoted, bare, relation, values] =
    condition.match(/^\s*(?:"((?:[^"]|"")+)"|([^=<>!]+?))\s*(!=|>=|<=|==?|>|<)(.*)$/s) ?? [];
  return { column: (quoted?.replaceAll('""', '"') ?? bare ?? "").toLowerCase(), relation, values };
}

function written(column, relation, values) {
  return (/[=<>!"]/.test(column) ? `"${column.replaceAll('"', '""')}"` : column) + relation + values;
}

export const isFiltered = (column, conditions = []) =>
  conditions.some((condition) => parsed(condition).column === column);

export function inWords(condition) {
  const { column, relation, values } = parsed(condition);
  return column ? [column, h("i", ` ${WORDS[relation]} `), values.trim() || "empty"] : condition;
}

export function filters({ id, get, set, label }) {
  const all = () => get() ?? [];
  const add = button("Add a filter…", () => editFilters(all(), set));
  const chip = (condition) => {
    const remove = button("×", () => {
      set(all().filter((other) => other !== condition));
      add.focus();
    });
    remove.ariaLabel = `Remove the filter ${condition}`;
    return h(
      "span.chip",
      button(inWords(condition), () => editFilters(all(), set, parsed(condition).column)),
      remove,
    );
  };
  Object.assign(add, { id, ariaLabel: `${label}: add a filter` });
  return h(
    "div.chips",
    live("settings", h("span"), () => all().map(chip)),
    add,
  );
}

/** Show the filter on a column as it stands, and let the user replace it. */
export function editFilters(conditions, onDone, name = undefined) {
  if (!corpus.columns.length)
    return notice("Nothing to filter by", h("p", "First add a column to the table in Texts."));
  const column = select(
    "Column",
    corpus.columns.map(({ name }) => [name, name]),
    load,
  );
  const relation = select("Relation", Object.entries(RELATIONS), list);
  const search = searchBox("Find a value", list);
  const [from, to] = ["From", "To"].map((ariaLabel) => h("input", { ariaLabel, onkeydown: onEnter(apply) }));
  const range = h("div.row", "from", from, "to", to, h("span.help", "both included"));
  const rows = new Rows(h("div.listing"), entry);
  const tally = h("span.help", { role: "status" });
  const ticking = h(
    "div.row",
    search,
    button("Tick all", () => tick(found, true)),
    button("Untick all", () => tick(found, false)),
  );
  const done = button("Apply", apply, ".primary");
  const isOwn = (condition) => parsed(condition).column === column.value;
  let [values, found, ticked] = [[], [], new Set()];

  async function load() {
    const [asked, own] = [column.value, conditions.filter(isOwn)];
    done.disabled = true;
    const answer = await askTexts("values", { column: asked, conditions: own });
    if (asked !== column.value) return;
    const relations = own.map((condition) => parsed(condition).relation);
    const bound = (sign) =>
      own
        .map(parsed)
        .find(({ relation }) => relation === sign)
        ?.values.trim() ?? "";
    const isOnly = (...signs) => relations.length > 0 && relations.every((sign) => signs.includes(sign));
    relation.value = isOnly(">=", "<=") ? "range" : isOnly("!=") ? "!=" : "=";
    [from.value, to.value, search.value] = [bound(">="), bound("<="), ""];
    values = answer.values.map(([value, documents, passes]) => ({ value, documents, passes }));
    values.sort((a, b) => !a.value - !b.value || inOrder(a.value, b.value));
    ticked = new Set(own.length ? values.filter(({ passes }) => passes !== (relation.value === "!=")) : []);
    [from.placeholder, to.placeholder] = [values[0].value, values.findLast(({ value }) => value)?.value ?? ""];
    done.disabled = false;
    list();
    rows.show(
      Math.max(
        found.findIndex((one) => ticked.has(one)),
        0,
      ),
    );
  }

  function list() {
    const fits = finder(search.value);
    found = values.filter(({ value }) => fits(value));
    range.hidden = relation.value !== "range";
    ticking.hidden = rows.element.hidden = tally.hidden = !range.hidden;
    rows.count = found.length;
    count();
  }

  function count() {
    fill(tally, `${number(ticked.size)} of ${number(values.length)} ticked. With none, this column filters nothing.`);
  }

  function tick(some, isTicked) {
    for (const one of some) ticked[isTicked ? "add" : "delete"](one);
    if (some === found) rows.draw();
    count();
  }

  function entry(place) {
    const one = found[place];
    const input = h("input", {
      type: "checkbox",
      checked: ticked.has(one),
      onchange: () => tick([one], input.checked),
    });
    return h("label", input, h("span", one.value || h("i", "empty")), h("small", number(one.documents)));
  }

  function apply() {
    const bounds = [
      [">=", from.value.trim()],
      ["<=", to.value.trim()],
    ].filter(([, bound]) => bound);
    const chosen = values.filter((one) => ticked.has(one)).map(({ value }) => value);
    const tests = relation.value === "range" ? bounds : chosen.length ? [[relation.value, chosen.join(",")]] : [];
    box.close();
    onDone([
      ...conditions.filter((condition) => !isOwn(condition)),
      ...tests.map((test) => written(column.value, ...test)),
    ]);
  }

  const usual = corpus.columns.find(({ is_grouping }) => is_grouping) ?? corpus.columns[0];
  column.value = corpus.columns.some((one) => one.name === name) ? name : usual.name;
  range.hidden = true;
  const box = dialog(
    "Take the documents whose…",
    [h("div.row", column, relation), range, ticking, rows.element, tally],
    done,
  );
  load();
}
