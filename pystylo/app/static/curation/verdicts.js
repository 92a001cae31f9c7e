// The expressions of an `mwe` run, and the user's verdict on each. Every change is saved at once.

import { announce, capitalised } from "../dom.js";
import { ask, saver } from "../server.js";

const LABELS = { log_likelihood: "Log-likelihood", pmi: "PMI", t_score: "t-score" };

export const labelOf = (column) => LABELS[column] ?? capitalised(column.replaceAll("_", " "));

export class Verdicts {
  isSaved = true;
  #undoable = [];

  /** A column of numbers is a score, and one of true and false is a class, such as the likely names. */
  constructor(path, { header, rows, marks, only_kept, view, file }) {
    Object.assign(this, { path, file, onlyKept: only_kept, view: view ?? {}, marks: new Map(Object.entries(marks)) });
    this.all = rows.map((cells, place) => ({
      rank: place + 1,
      ...Object.fromEntries(header.map((key, n) => [key, cells[n]])),
    }));
    const columnsOf = (fits) =>
      header.slice(1).filter((key) => this.all.some((row) => row[key]) && this.all.every((row) => fits(row[key])));
    this.scores = columnsOf((cell) => !Number.isNaN(Number(cell)));
    this.classes = columnsOf((cell) => cell === "true" || cell === "false");
    this.send = saver(
      (changes) => ask(path, "PATCH", { marks: changes, only_kept: this.onlyKept, view: this.view }),
      () => this.#tell(true),
    );
  }

  markOf(row) {
    return this.marks.get(row.expression) ?? "";
  }

  mark(rows, mark) {
    this.#undoable.push(rows.map((row) => [row.expression, this.markOf(row)]));
    this.save(rows.map((row) => [row.expression, mark]));
  }

  /** Take back the last verdict, on one row or on many. Gives the first expression that it concerned. */
  undo() {
    const earlier = this.#undoable.pop() ?? [];
    this.save(earlier);
    return earlier[0]?.[0];
  }

  save(changes = []) {
    for (const [expression, mark] of changes) this.marks.set(expression, mark);
    this.#tell(false);
    return this.send(Object.fromEntries(changes));
  }

  counts() {
    const [kept, rejected] = ["keep", "reject"].map(
      (mark) => this.all.filter((row) => this.markOf(row) === mark).length,
    );
    return {
      kept,
      rejected,
      undecided: this.all.length - kept - rejected,
      listed: this.onlyKept ? kept : this.all.length - rejected,
    };
  }

  #tell(isSaved) {
    this.isSaved = isSaved;
    announce("verdicts");
  }
}
