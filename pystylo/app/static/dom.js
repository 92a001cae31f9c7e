// Building the page. A string only ever becomes a text node, so nothing in a corpus can become markup.

/** An element: h("a.button", { href: "#runs" }, "Earlier runs"). The properties may be left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  const properties = children[0]?.constructor === Object ? children.shift() : {};
  fill(element, children);
  return Object.assign(element, properties);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export function button(label, onclick, style = "") {
  return h(`button${style}`, { type: "button", onclick }, label);
}

/** Fill the element now, and again whenever the topic is announced. */
export function live(topic, element, contents) {
  element.dataset.topic = topic;
  element.redraw = () => fill(element, contents());
  element.redraw();
  return element;
}

/** An unseen element that acts now, and on each announcement for as long as it is in the page. */
export function watch(topic, act) {
  return live(topic, h("span", { hidden: true }), () => void act());
}

export function announce(topic) {
  for (const element of document.querySelectorAll(`[data-topic~="${topic}"]`)) element.redraw();
}

/** A modal dialog, which Escape or its Cancel button takes away. `answer` is the promise of what it is closed with. */
export function dialog(title, contents, ...actions) {
  const footer = h(
    "footer",
    button("Cancel", () => box.close()),
    actions,
  );
  const box = h("dialog", { ariaLabel: title, onclose: () => box.remove() }, h("h2", title), contents, footer);
  document.body.append(box);
  box.answer = new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue)));
  box.showModal();
  return box;
}

/** A dialog that only tells. */
export function notice(title, contents) {
  dialog(title, contents).querySelector("footer button").textContent = "Close";
}

/** A button that closes its dialog, and then acts. */
export function closingButton(label, act, style = "") {
  const closeAndAct = ({ target }) => {
    target.closest("dialog").close();
    act();
  };
  return button(label, closeAndAct, style);
}

/** Whether the user agrees, by pressing the button with this label. */
export async function confirmed(title, contents, label) {
  const form = h("form", { method: "dialog", id: "confirming" }, contents);
  const agree = h("button.primary", { value: "yes", autofocus: true }, label);
  agree.setAttribute("form", form.id);
  return (await dialog(title, form, agree).answer) === "yes";
}

/** A line that the user types, or nothing if they cancel. */
export async function prompted(title, label, action, value = "") {
  const input = h("input", { value, autofocus: true, onfocus: () => input.select() });
  return (await confirmed(title, h("label", label, input), action)) ? input.value.trim() : undefined;
}

/** A key handler. It returns nothing, since a handler that returns false swallows the key. */
export function onEnter(act) {
  return (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    act();
  };
}

/** A menu of [value, label] pairs. */
export function select(ariaLabel, pairs, onchange = null) {
  return h(
    "select",
    { ariaLabel, onchange },
    pairs.map(([value, label]) => h("option", { value }, label)),
  );
}

export function searchBox(label, oninput) {
  return h("input", { type: "search", ariaLabel: label, placeholder: label, spellcheck: false, oninput });
}

/** Whether a text holds what is sought, in any letter case and with or without diacritics. */
export function finder(sought) {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = plain(sought.trim());
  return (text) => !wanted || plain(text).includes(wanted);
}

export const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;
export const number = (value) => value.toLocaleString("en");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const lastPart = (path) => path.split(/[\\/]/).findLast(Boolean) ?? path;
