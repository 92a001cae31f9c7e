// Cells that are edited as in a spreadsheet. One real input lies over the current cell, so that
// any keyboard's letters and the clipboard work.

import { fill, h, number } from "../dom.js";
import { Rows, within } from "../rows.js";

const [NAME_WIDTH, CELL_WIDTH] = [200, 150];

export class Sheet {
  #rows = []; // the catalogue's rows that are on show, in order
  #columns = [];
  #place = 0;
  #anchor = 0; // the other end of the selection
  #column = 0; // -1 is the column of names

  constructor(catalogue, onOpen) {
    Object.assign(this, { catalogue, onOpen });
    this.head = h("div.line.head", { role: "row" });
    this.element = h("div.grid.cells", { role: "grid", ariaLabel: "Documents", ariaMultiSelectable: true });
    this.lines = new Rows(this.element, (place) => this.#line(place), this.head);
    this.input = h("input.editor", { spellcheck: false, autocomplete: "off" });
    this.element.append(this.input);
    this.lines.onDraw = () => this.#placeInput();
    this.input.oninput = () => void (this.#isEditing = true);
    this.input.onblur = () => this.#commit();
    this.input.onkeydown = (event) => void (this.#press(event) && event.preventDefault());
    this.input.onpaste = (event) => this.#paste(event);
    this.input.oncopy = (event) => this.#copy(event);
    this.lines.body.onmousedown = (event) => this.#point(event, event.shiftKey);
    this.lines.body.onmousemove = (event) => void (event.buttons === 1 && this.#point(event, true));
  }

  /** Until then the input lets the mouse through to the cells, and the arrow keys move among them. */
  get #isEditing() {
    return this.input.classList.contains("editing");
  }

  set #isEditing(isEditing) {
    this.input.classList.toggle("editing", isEditing);
  }

  get column() {
    return this.#columns[this.#column];
  }

  /** The catalogue's rows in the selection. */
  get selected() {
    return this.#rows.slice(Math.min(this.#place, this.#anchor), Math.max(this.#place, this.#anchor) + 1);
  }

  showRows(rows) {
    this.#commit();
    this.#rows = rows;
    this.#place = this.#anchor = 0;
    this.element.scrollTop = 0;
    this.lines.count = rows.length;
  }

  showColumns(headings) {
    const current = this.column;
    this.#columns = this.catalogue.columns;
    if (this.#column >= 0) this.#column = Math.max(this.#columns.indexOf(current), 0);
    this.element.style.setProperty("--widths", `${NAME_WIDTH}px ${`${CELL_WIDTH}px `.repeat(this.#columns.length)}`);
    fill(this.head, headings);
    this.lines.draw();
  }

  goTo(column) {
    this.#move(0, this.#columns.indexOf(column));
  }

  focus() {
    this.input.focus({ preventScroll: true });
    if (!this.#isEditing) this.input.select();
  }

  #line(place) {
    const { names, words, selected, openings } = this.catalogue.table;
    const row = this.#rows[place];
    const isPicked = (place - this.#place) * (place - this.#anchor) <= 0;
    const cell = (style, text, column) =>
      h(`span${style}`, { role: "gridcell", column, ariaSelected: isPicked && column === this.#column }, text);
    return h(
      selected[row] ? "div.line" : "div.line.left-out",
      {
        role: "row",
        place,
        ariaRowIndex: place + 2,
        ariaSelected: isPicked,
        title: selected[row] ? "" : "Not selected",
      },
      cell(".name", h("span.opens", { title: "Read this text" }, names[row]), -1),
      this.#columns.map((column, index) => cell("", this.catalogue.value(row, column), index)),
      cell(".number", number(words[row])),
      openings && cell(".quote", openings[row]),
    );
  }

  #placeInput() {
    const [row, { input }] = [this.#rows[this.#place], this];
    input.hidden = row === undefined;
    if (input.hidden) return;
    const name = this.catalogue.table.names[row];
    const isName = this.#column < 0;
    Object.assign(input, {
      readOnly: isName,
      ariaLabel: isName ? "Document: Enter reads it" : `${this.column} of ${name}`,
    });
    Object.assign(input.style, {
      top: `${this.head.offsetHeight + this.lines.topOf(this.#place)}px`,
      left: `${isName ? 0 : NAME_WIDTH + this.#column * CELL_WIDTH}px`,
      width: `${isName ? NAME_WIDTH : CELL_WIDTH}px`,
    });
    if (this.#isEditing) return;
    input.value = isName ? name : this.catalogue.value(row, this.column);
    if (document.activeElement === input) input.select();
  }

  #move(place, column, isExtending = false) {
    this.#commit();
    this.#place = within(place, this.#rows.length);
    this.#column = Math.max(Math.min(column, this.#columns.length - 1), -1);
    if (!isExtending) this.#anchor = this.#place;
    this.lines.show(this.#place);
    const right = this.input.offsetLeft + this.input.offsetWidth - this.element.clientWidth;
    this.element.scrollLeft = Math.min(Math.max(this.element.scrollLeft, right), this.input.offsetLeft - NAME_WIDTH);
    this.focus();
  }

  #point(event, isExtending) {
    const place = event.target.closest(".line")?.place;
    if (place === undefined || event.button) return;
    event.preventDefault();
    const column = isExtending ? this.#column : (event.target.closest("[role=gridcell]")?.column ?? -1);
    if (!isExtending || place !== this.#place) this.#move(place, column, isExtending);
    if (isExtending) return;
    if (event.target.matches(".opens")) this.onOpen(this.#rows[place]);
    else if (event.detail === 2) this.#edit();
  }

  /** Says whether the key was the sheet's. The others are the input's. */
  #press({ key, shiftKey, ctrlKey, metaKey, isComposing }) {
    const [step, side] = [this.lines.stepOf(key), { ArrowLeft: -1, ArrowRight: 1 }[key]];
    const letter = (ctrlKey || metaKey) && key.toLowerCase();
    if (isComposing) return false;
    if (key === "Enter" && this.#column < 0) this.onOpen(this.#rows[this.#place]);
    else if (key === "Enter") this.#move(Math.max(this.#place, this.#anchor) + 1, this.#column);
    else if (Number.isFinite(step) || (step && !this.#isEditing))
      this.#move(this.#place + step, this.#column, shiftKey);
    else if (key === "Tab" && this.#isEditing) this.#move(this.#place, this.#column + (shiftKey ? -1 : 1));
    else if (key === "Escape") this.#abandon();
    else if (this.#isEditing) return false;
    else if (side) this.#move(this.#place, this.#column + side, true);
    else if (key === "F2") this.#edit();
    else if (key === "Delete" || key === "Backspace") this.#fill("");
    else if (letter === "z") this.catalogue.undo();
    else if (letter === "a") this.#selectAll();
    else return false;
    return true;
  }

  #selectAll() {
    this.#anchor = this.#rows.length - 1;
    this.#move(0, this.#column, true);
  }

  #edit() {
    this.#isEditing = this.#column >= 0;
    this.input.setSelectionRange(this.input.value.length, this.input.value.length);
  }

  #abandon() {
    this.#isEditing = false;
    this.#placeInput();
  }

  #commit() {
    if (!this.#isEditing) return;
    this.#isEditing = false;
    this.#fill(this.input.value.trim());
  }

  #fill(value) {
    if (this.column) this.catalogue.set(this.selected.map((row) => ({ row, column: this.column, value })));
  }

  /** One value fills the selection. A block goes down and across from the selection's top. */
  #paste(event) {
    const block = event.clipboardData
      .getData("text")
      .replace(/\r?\n$/, "")
      .split(/\r?\n/)
      .map((line) => line.split("\t"));
    const isLone = block.length === 1 && block[0].length === 1;
    if (!this.column || (isLone && this.#isEditing)) return;
    event.preventDefault();
    this.#isEditing = false;
    if (isLone) return this.#fill(block[0][0].trim());
    this.catalogue.paste(
      block,
      this.#rows.slice(Math.min(this.#place, this.#anchor)),
      this.#columns.slice(this.#column),
    );
  }

  #copy(event) {
    if (this.#isEditing) return;
    const text = (row) => (this.column ? this.catalogue.value(row, this.column) : this.catalogue.table.names[row]);
    event.clipboardData.setData("text/plain", this.selected.map(text).join("\n"));
    event.preventDefault();
  }
}
