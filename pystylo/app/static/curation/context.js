// Uses of the expression that is being judged.

import { counted, fill, h } from "../dom.js";
import { plain } from "../notices.js";
import { ask, partsOf, runPath } from "../server.js";

const PAUSE = 120; // milliseconds on a row before the corpus is searched

/** An element, and `show(row)`. The run's own example appears at once, and more lines when they are found. */
export function contextPanel(run) {
  const element = h("div.fields.context", { tabIndex: 0, role: "region", ariaLabel: "In context" });
  const known = new Map();
  let [shown, timer, searching] = [null, null, false];

  function show(row) {
    shown = row;
    clearTimeout(timer);
    if (!row) return fill(element);
    const { lines, failure } = known.get(row.expression) ?? {};
    const quotes = lines?.length ? lines.map(quote) : h("blockquote", { dir: "auto" }, row.example);
    const about = failure ? `There is only this example: ${failure}` : counted(Number(row.count), "use");
    fill(element, h("h2", row.expression), h("p.about", about), quotes);
    if (!known.has(row.expression)) timer = setTimeout(search, PAUSE, row);
  }

  async function search({ expression }) {
    if (searching) return;
    searching = true;
    const found = ask(`${runPath(run)}/lines?phrase=${encodeURIComponent(expression)}`);
    known.set(expression, await found.catch((error) => ({ failure: plain(partsOf(error)) })));
    searching = false;
    show(shown);
  }

  return { element, show };
}

function quote([source, left, match, right]) {
  const gap = (side) => (/^[.,;:!?)'’]/.test(side) ? "" : " ");
  return h("blockquote", { dir: "auto" }, left, " ", h("mark", match), gap(right), right, h("cite", source));
}
