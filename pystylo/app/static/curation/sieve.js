// Which expressions are on show: by their words, their verdict, their class, or a bound on a score.

import { finder, h, searchBox, select } from "../dom.js";
import { labelOf } from "./verdicts.js";

const VERDICTS = { all: "Any verdict", "": "Undecided", keep: "Kept", reject: "Rejected" };

/** The controls keep their settings in `verdicts.view`, so that a reload finds them again. */
export function sieve(verdicts, onChange) {
  const { view } = verdicts;
  const bound = (key, control) => {
    control.value = view[key] ?? control.value;
    if (control.selectedIndex < 0) control.selectedIndex = 0;
    control.oninput = () => {
      view[key] = control.value;
      limit.hidden = !kind.value.includes(":");
      onChange();
    };
    return control;
  };
  const kinds = [
    ["", "Any kind"],
    ...verdicts.classes.map((key) => [key, labelOf(key)]),
    ...verdicts.scores.flatMap((key) =>
      ["most", "least"].map((end) => [`${key}:${end}`, `${labelOf(key)} at ${end}…`]),
    ),
  ];
  const search = bound("search", searchBox("Find an expression"));
  const showing = bound("showing", select("Verdict", Object.entries(VERDICTS)));
  const kind = bound("kind", select("Kind", kinds));
  const limit = bound(
    "limit",
    h("input.limit", { ariaLabel: "Limit", inputMode: "decimal", hidden: !kind.value.includes(":") }),
  );

  function isOfKind(row) {
    const [key, end] = kind.value.split(":");
    if (!end) return !key || row[key] === "true";
    const value = Number(limit.value.replace(",", "."));
    return !limit.value.trim() || (end === "most" ? Number(row[key]) <= value : Number(row[key]) >= value);
  }

  function rows() {
    const fits = finder(search.value);
    return verdicts.all.filter(
      (row) => ["all", verdicts.markOf(row)].includes(showing.value) && isOfKind(row) && fits(row.expression),
    );
  }

  return { controls: [search, showing, kind, limit], search, rows };
}
