// Keep or reject the expressions of an `mwe` run, one by one or a whole class at once.

import { button, fill, h, number, onEnter, watch } from "../dom.js";
import { Rows, within } from "../rows.js";
import { ask, runPath } from "../server.js";
import { contextPanel } from "./context.js";
import { listFooter } from "./list.js";
import { sieve } from "./sieve.js";
import { Verdicts, labelOf } from "./verdicts.js";

const MARKS = { k: "keep", ArrowRight: "keep", r: "reject", ArrowLeft: "reject", u: "", Backspace: "" };
const KEYS = { K: "keep", R: "reject", U: "undecide", "↑ ↓": "move", "/": "find", "Ctrl+Z": "undo" };
const FIRST_SCORES = ["count", "authors", "evenness", "log_likelihood", "dice"];
const PAUSE = 400; // milliseconds on a row before the place is saved

export async function curationPage(name) {
  const path = `${runPath(name)}/curation`;
  const [run, verdicts] = [await ask(runPath(name)), new Verdicts(path, await ask(path))];
  const { view } = verdicts;
  const scores = [...new Set([...FIRST_SCORES, ...verdicts.scores])]
    .filter((key) => verdicts.scores.includes(key))
    .slice(0, FIRST_SCORES.length);
  const context = contextPanel(name);
  const shown = sieve(verdicts, arrange);
  const head = h(
    "div.line.head",
    { role: "row" },
    ["rank", "expression", ...scores].map(heading),
    h("span", { role: "columnheader", ariaLabel: "Verdict" }),
  );
  const grid = h("div.grid.expressions", { role: "grid", ariaLabel: "Expressions", tabIndex: 0, autofocus: true });
  const lines = new Rows(grid, line, head);
  const wholesale = h("div.row.wholesale");
  let [rows, current, timer] = [[], 0, null];

  function heading(key) {
    const sort = () => {
      view.order = key;
      arrange();
      grid.focus();
    };
    return h(key === "expression" ? "span" : "span.number", { role: "columnheader", key }, button(labelOf(key), sort));
  }

  /** `expression` is the one to go to, if it is among those on show. */
  function arrange(expression = undefined) {
    const { order = "rank" } = view;
    rows = shown.rows();
    if (order === "expression") rows.sort((a, b) => a.expression.localeCompare(b.expression));
    else if (order !== "rank") rows.sort((a, b) => b[order] - a[order]);
    for (const cell of head.children)
      cell.ariaSort = cell.key === order ? (scores.includes(order) ? "descending" : "ascending") : null;
    const all = (label, mark) => button(`${label} all`, () => markAll(mark), ".link");
    wholesale.hidden = rows.length === verdicts.all.length;
    fill(
      wholesale,
      `${number(rows.length)} shown`,
      rows.length && [all("Keep", "keep"), all("Reject", "reject"), h("small", "of those that are undecided")],
    );
    lines.count = rows.length;
    moveTo(rows.findIndex((row) => row.expression === expression));
  }

  function line(place) {
    const row = rows[place];
    const cell = (style, ...contents) => h(`span${style}`, { role: "gridcell" }, contents);
    const verdict = (mark, label) => {
      const onclick = () => verdicts.mark([row], verdicts.markOf(row) === mark ? "" : mark);
      return h(
        `button.${mark}`,
        { type: "button", tabIndex: -1, ariaPressed: verdicts.markOf(row) === mark, onclick },
        label,
      );
    };
    const onclick = () => {
      moveTo(place);
      grid.focus();
    };
    return h(
      `div.line.${verdicts.markOf(row) || "open"}`,
      { role: "row", id: `row-${place}`, ariaRowIndex: place + 2, ariaSelected: place === current, onclick },
      cell(".number", number(row.rank)),
      cell(
        "",
        h("span.expression", row.expression),
        verdicts.classes.map((key) => row[key] === "true" && h("small.value", labelOf(key).toLowerCase())),
      ),
      scores.map((key) => cell(".number", row[key] && score(Number(row[key])))),
      cell(".verdict", verdict("keep", "Keep"), verdict("reject", "Reject")),
    );
  }

  function moveTo(place) {
    current = within(place, rows.length);
    grid.setAttribute("aria-activedescendant", `row-${current}`);
    lines.show(current);
    context.show(rows[current]);
    if (view.expression === rows[current]?.expression) return;
    view.expression = rows[current]?.expression;
    clearTimeout(timer);
    timer = setTimeout(() => verdicts.save(), PAUSE);
  }

  function decide(mark) {
    const row = rows[current];
    moveTo(mark ? current + 1 : current);
    if (row) verdicts.mark([row], mark);
    lines.draw();
  }

  /** A verdict that was given to a single expression outweighs one on its class. */
  function markAll(mark) {
    verdicts.mark(
      rows.filter((row) => !verdicts.markOf(row)),
      mark,
    );
    lines.draw();
    grid.focus();
  }

  /** The keys work anywhere on the page, except where they type or choose. */
  function press(event) {
    if (!grid.isConnected || event.altKey || event.target.matches("select, input:not([type=checkbox])")) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand && key === "z") arrange(verdicts.undo() ?? view.expression);
    else if (isCommand) return;
    else if (key in MARKS) decide(MARKS[key]);
    else if (lines.stepOf(key)) moveTo(current + lines.stepOf(key));
    else if (key === "/") shown.search.select();
    else return;
    (key === "/" ? shown.search : grid).focus();
    event.preventDefault();
  }

  const leaving = new AbortController();
  addEventListener("keydown", press, { signal: leaving.signal });
  addEventListener("hashchange", () => leaving.abort(), { once: true });
  shown.search.onkeydown = onEnter(() => grid.focus());
  grid.style.setProperty("--scores", scores.length);
  view.expression ??=
    verdicts.all[
      within(verdicts.all.findLastIndex((row) => verdicts.markOf(row)) + 1, verdicts.all.length)
    ]?.expression;
  const keys = h(
    "p.keys",
    Object.entries(KEYS).map(([key, action]) => [h("kbd", key), action]),
  );
  const top = h("div.bar", h("h1", "Curate"), shown.controls);
  const table = h(
    "section.view",
    top,
    wholesale,
    grid,
    keys,
    watch("placed", () => arrange(view.expression)),
  );
  return h("div.split.curation", table, h("aside.side", context.element, listFooter(run, verdicts)));
}

function score(value) {
  const digits = Number.isInteger(value) || Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 1 ? 1 : 3;
  return value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}
