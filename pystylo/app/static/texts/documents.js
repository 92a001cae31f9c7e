// The table of all documents, with its tools.

import { askTexts, read } from "../corpus.js";
import { button, confirmed, fill, h, inOrder, notice, number, onEnter, prompted, searchBox, watch } from "../dom.js";
import { editFilters, isFiltered } from "../form/filters.js";
import { state } from "../state.js";
import { Catalogue } from "./catalogue.js";
import { Sheet } from "./sheet.js";
import { receive, removeDocuments } from "./sources.js";
import { filePicker } from "./uploads.js";

const ADVICE = "Type in a cell. Shift or a drag selects rows to fill at once, and you can paste from a spreadsheet.";

export function documentTable() {
  const catalogue = new Catalogue();
  const search = searchBox("Find documents", arrange);
  const [tally, status] = [h("span.help"), h("span.help", { role: "status" })];
  const sheet = new Sheet(catalogue, (row) => readText(catalogue.table.names[row]));
  let [order, filters] = [null, null];

  function sortKey(name) {
    if (name === "words") return (row) => String(catalogue.table.words[row]);
    return name === "document" ? (row) => catalogue.table.names[row] : (row) => catalogue.value(row, name);
  }

  function arrange() {
    const rows = catalogue.find(search.value);
    if (order) rows.sort((a, b) => order.sign * inOrder(order.key(a), order.key(b)));
    fill(tally, search.value && `${number(rows.length)} found`);
    sheet.showRows(rows);
  }

  function heading(name, isColumn) {
    const sort = () => {
      order = { name, key: sortKey(name), sign: order?.name === name ? -order.sign : 1 };
      drawHead();
      arrange();
    };
    const setFilters = (where) => {
      if (where.length) state.texts.where = where;
      else delete state.texts.where;
      read();
    };
    const filter = button("Filter…", () => editFilters(state.texts.where ?? [], setFilters, name), ".link");
    Object.assign(filter, { ariaLabel: `Filter by ${name}`, ariaPressed: isFiltered(name, state.texts.where) });
    const ariaSort = order?.name === name ? (order.sign > 0 ? "ascending" : "descending") : null;
    const isRead = isColumn && catalogue.table.columns.some((column) => column.name === name);
    return h("span", { role: "columnheader", ariaSort }, button(name, sort), isRead && filter);
  }

  function drawHead() {
    const opening = catalogue.table.openings && h("span", { role: "columnheader" }, "opening");
    sheet.showColumns([
      heading("document"),
      catalogue.columns.map((name) => heading(name, true)),
      heading("words"),
      opening,
    ]);
    fill(status, catalogue.status);
  }

  /** The rows stay where they are while the documents are the same, so that typing goes on undisturbed. */
  async function reload() {
    const before = catalogue.table;
    if (!(await catalogue.load())) return;
    const { names, selected } = catalogue.table;
    element.hidden = !names.length;
    const isRefiltered =
      filters !== String(state.texts.where) && selected.some((is, row) => is !== before.selected[row]);
    filters = String(state.texts.where);
    if (isRefiltered || names.length !== before.names.length || names.some((name, row) => name !== before.names[row]))
      arrange();
    drawHead();
  }

  async function addColumn() {
    const title = await prompted("Add a column", "Name, such as genre or year", "Add");
    if (title) sheet.goTo(catalogue.addColumn(title));
  }

  async function dropColumn() {
    const { column } = sheet;
    if (!column) return;
    const advice = h("p", "Ctrl+Z in the table brings it back.");
    if (await confirmed(`Delete the column ${column}?`, advice, "Delete")) catalogue.dropColumn(column);
    sheet.focus();
  }

  search.onkeydown = onEnter(() => sheet.focus());
  const picker = filePicker(receive);
  const remove = button(
    "Remove…",
    () => sheet.selected.length && removeDocuments(sheet.selected.map((row) => catalogue.table.names[row])),
  );
  const tools = [
    button("Add a column…", addColumn),
    button("Delete column…", dropColumn),
    button("Add files…", () => picker.click()),
    remove,
  ];
  const bar = h("div.bar", h("div.row", search, tally), tools, picker);
  const element = h(
    "div.documents",
    { hidden: true },
    bar,
    sheet.element,
    h("div.keys.heading", h("span", ADVICE), status),
  );
  element.append(watch("corpus", reload), watch("typed", drawHead));
  return element;
}

function readText(name) {
  const text = h("div.reader", { dir: "auto", tabIndex: 0, autofocus: true });
  const show = async (start) => {
    const passage = await askTexts("passage", { name, start });
    const more = button("Read on", () => {
      more.remove();
      show(passage.next);
    });
    text.append(`${passage.text} `, passage.next ? more : "");
  };
  notice(name, text);
  show(0);
}
