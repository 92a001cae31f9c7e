// Progress, errors and notes. A message is a list of parts: words, and options with their labels.

import { button, fill, h, watch } from "./dom.js";

/** An option that a message names is a link to its field. */
export function worded(parts) {
  const seek = (name) => dispatchEvent(new CustomEvent("seek-option", { detail: name }));
  return parts.map((part) => (part.option ? button(part.words, () => seek(part.option), ".link") : part));
}

export const plain = (parts) => parts.map((part) => part.words ?? part).join("");

export function problem(parts) {
  return h("p.problem", { role: "alert" }, worded(parts));
}

/** For faults that belong to no form, such as a server that has stopped. */
export function trouble(parts) {
  fill(document.querySelector("#trouble"), parts && problem(parts));
}

export function notes(messages) {
  return (
    messages?.length > 0 &&
    h(
      "ul.notes",
      messages.map((parts) => h("li", worded(parts))),
    )
  );
}

/** A bar and a Cancel button while the work goes on. They stay in place, so that they can be clicked. */
export function progress(work, topic) {
  const [task, bar] = [h("span", { role: "status" }), h("progress", { ariaLabel: "Progress" })];
  const box = h(
    "div.progress",
    task,
    bar,
    button("Cancel", () => work.cancel()),
  );
  const update = () => {
    box.hidden = !work.working;
    if (task.textContent !== `${work.status.task}…`) task.textContent = `${work.status.task}…`;
    if (work.status.share) bar.value = work.status.share;
    else bar.removeAttribute("value");
  };
  box.append(watch(topic, update));
  return box;
}
