// The documents with their metadata. What is typed shows at once, is saved, and is then read back like any table.

import { askTexts, corpus, read, reading } from "../corpus.js";
import { announce, finder } from "../dom.js";
import { trouble } from "../notices.js";
import { partsOf } from "../server.js";
import { state } from "../state.js";

const EMPTY = { names: [], words: [], selected: [], openings: null, columns: [] };
const folded = (text) => text.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();

export class Catalogue {
  table = EMPTY;
  status = "";
  #typed = new Map(); // by column and then by document's name, until it has been read back
  #undoable = [];
  #unsaved = 0;
  #version = 0;

  /** Fetch the table as it was last read. Says whether it did. */
  async load() {
    if (this.#unsaved || reading.working) return false;
    const version = ++this.#version;
    const table = corpus.overview?.read ? await askTexts("documents") : EMPTY;
    if (version !== this.#version) return false;
    const typed = this.#typed;
    [this.table, this.#typed] = [table, new Map()];
    if (typed.size && table.names.length && !this.#holds(typed)) {
      this.status =
        "Some values stay as they were. What comes from a file or its name can be replaced, but not emptied.";
    }
    return true;
  }

  /** Texts without authors get an empty column for them, since that is what they lack most. */
  get columns() {
    const inviting = corpus.overview?.author || !this.table.names.length ? [] : ["author"];
    return [...new Set([...inviting, ...this.table.columns.map(({ name }) => name), ...this.#typed.keys()])];
  }

  value(row, column) {
    const stored = this.table.columns.find(({ name }) => name === column);
    return this.#typed.get(column)?.get(this.table.names[row]) ?? stored?.values[stored.codes[row]] ?? "";
  }

  /** The rows whose name or any value holds what is sought. Those that the filters leave out come last. */
  find(sought) {
    const fits = finder(sought);
    const columns = this.table.columns.map(({ values, codes }) => ({ fitting: values.map(fits), codes }));
    const isFound = (row) => columns.some(({ fitting, codes }) => fitting[codes[row]]) || fits(this.table.names[row]);
    const { names, selected } = this.table;
    return [...names.keys()].filter(isFound).sort((a, b) => selected[b] - selected[a]);
  }

  /** Set cells, each given as { row, column, value }. */
  set(cells) {
    const changing = cells.filter(({ row, column, value }) => value !== this.value(row, column));
    const named = (value) =>
      changing.map((cell) => ({ name: this.table.names[cell.row], column: cell.column, value: value(cell) }));
    if (!changing.length) return;
    this.#undoable.push(named(({ row, column }) => this.value(row, column)));
    this.#type(named(({ value }) => value));
  }

  /** Lay a block of values over these rows and columns. One that does not fit was meant for another place. */
  paste(block, rows, columns) {
    if (block.length > rows.length || block.some((line) => line.length > columns.length)) {
      const room = `from here there are ${rows.length} and ${columns.length}`;
      return this.#tell(`Nothing was pasted: it has ${block.length} rows and ${block[0].length} columns, and ${room}.`);
    }
    const cell = (down) => (value, across) => ({ row: rows[down], column: columns[across], value: value.trim() });
    this.set(block.flatMap((line, down) => line.map(cell(down))));
  }

  undo() {
    if (this.#undoable.length) this.#type(this.#undoable.pop());
  }

  /** The name under which the column will be read. */
  addColumn(title) {
    const column = folded(title);
    if (!this.#typed.has(column)) this.#typed.set(column, new Map());
    this.#save({ cells: { [column]: {} } });
    return column;
  }

  dropColumn(column) {
    const cells = this.table.names.map((name, row) => ({ name, column, value: this.value(row, column) }));
    this.#undoable.push(cells);
    this.#typed.set(column, new Map(cells.map(({ name }) => [name, ""])));
    this.#save({ cells: {}, dropped: [column] });
  }

  #tell(status) {
    this.status = status;
    announce("typed");
  }

  #type(cells) {
    const changes = [...Map.groupBy(cells, ({ column }) => column)].map(([column, own]) => {
      const values = own.map(({ name, value }) => [name, value]);
      this.#typed.set(column, new Map([...(this.#typed.get(column) ?? []), ...values]));
      return [column, Object.fromEntries(values)];
    });
    this.#save({ cells: Object.fromEntries(changes) });
  }

  #save(changes) {
    this.#unsaved++;
    this.#version++;
    this.#tell("Saving…");
    corpus.saving = corpus.saving.then(async () => {
      try {
        state.texts.metadata = (await askTexts("metadata", changes, "PATCH")).path;
        this.status = "Saved";
      } catch (error) {
        trouble(partsOf(error));
        this.#typed.clear();
        this.status = "Not saved";
      }
      if (--this.#unsaved) return;
      announce("typed");
      read();
    });
  }

  #holds(typed) {
    const rows = new Map(this.table.names.map((name, row) => [name, row]));
    const isKept = (column, [name, value]) => value.trim() || !this.value(rows.get(name), column);
    return [...typed].every(([column, values]) => [...values].every((cell) => isKept(column, cell)));
  }
}
