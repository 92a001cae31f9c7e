// A list of any length, of which only the rows in sight are drawn.

import { h } from "./dom.js";

export const ROW_HEIGHT = 32;
const SPARE = 5; // rows beyond each edge
const TALLEST = 8e6; // pixels; browsers lay out no more than about twice this

/** `row(place)` draws a row. `element` scrolls, and `head` stays at its top. */
export class Rows {
  #count = 0;
  #drawn = new Map(); // by place

  constructor(element, row, head = null) {
    Object.assign(this, { element, row, head, body: h("div.rows", { role: head && "rowgroup" }) });
    element.classList.add("scrolling");
    element.style.setProperty("--row", `${ROW_HEIGHT}px`);
    element.append(...[head, this.body].filter(Boolean));
    element.addEventListener("scroll", () => this.#follow());
  }

  set count(count) {
    this.#count = count;
    this.body.style.height = `${Math.min(count * ROW_HEIGHT, TALLEST)}px`;
    if (this.head) this.element.ariaRowCount = count + 1;
    this.draw();
  }

  /** How many pixels of rows a pixel of scrolling passes: one, unless the list is too tall to be laid out. */
  get #pace() {
    const inSight = this.element.clientHeight - (this.head?.offsetHeight ?? 0);
    return Math.max((this.#count * ROW_HEIGHT - inSight) / (TALLEST - inSight), 1);
  }

  /** Where a row lies within the body. */
  topOf(place) {
    return place * ROW_HEIGHT - this.element.scrollTop * (this.#pace - 1);
  }

  draw() {
    this.#drawn.clear();
    this.body.replaceChildren();
    this.#follow();
  }

  /** Rows that stay in sight are left as they are, so that the keyboard's focus stays in them. */
  #follow() {
    const first = Math.max(Math.floor((this.element.scrollTop * this.#pace) / ROW_HEIGHT) - SPARE, 0);
    const end = Math.min(first + Math.ceil(innerHeight / ROW_HEIGHT) + 2 * SPARE, this.#count);
    const shift = this.topOf(0);
    for (const [place, row] of this.#drawn) {
      if (place >= first && place < end) continue;
      row.remove();
      this.#drawn.delete(place);
    }
    for (let place = end - 1; place >= first; place--) {
      if (!this.#drawn.has(place)) {
        this.#drawn.set(place, this.body.insertBefore(this.row(place), this.#drawn.get(place + 1) ?? null));
      }
      this.#drawn.get(place).style.top = `${place * ROW_HEIGHT + shift}px`;
    }
    this.onDraw?.();
  }

  /** Scroll as little as brings a row into sight, with the next one. */
  show(place) {
    const [top, pace] = [place * ROW_HEIGHT, this.#pace];
    const least = top + 2 * ROW_HEIGHT + (this.head?.offsetHeight ?? 0) - this.element.clientHeight;
    this.element.scrollTop = Math.min(Math.max(this.element.scrollTop, least / pace), top / pace);
    this.draw();
  }

  /** How many rows a key moves, if it is one that does. */
  stepOf(key) {
    const page = Math.max(Math.floor(this.element.clientHeight / ROW_HEIGHT) - 2, 1);
    return { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity }[key];
  }
}

export const within = (place, count) => Math.max(Math.min(place, count - 1), 0);
