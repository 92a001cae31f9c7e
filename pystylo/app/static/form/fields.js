// The fields of a form. Each is drawn from the description of an option that forms.py gives.

import { fill, h, live, watch } from "../dom.js";
import { save } from "../state.js";
import { CONTROLS } from "./controls.js";
import { applies } from "./values.js";

/** A labelled control that keeps `form.values[about.name]`. `form.onChange` hears of a finished change. */
export function field(about, form) {
  const { values } = form;
  const keep = (value) => {
    const isUnset = value === about.default || (value.length === 0 && !about.keepsEmpty);
    if (isUnset) delete values[about.name];
    else values[about.name] = value;
    save();
  };
  const set = (value) => {
    keep(value);
    form.onChange(about);
  };
  const id = `option-${about.name}`;
  const control = CONTROLS[about.control]({ ...about, id, values, get: () => values[about.name], keep, set });
  const label = h("label", { htmlFor: id }, about.label, about.needed && h("span.needed", "needed"));
  const help = h("p.help", { id: `${id}-help` }, about.help);
  const box = h(`div.field.is-${about.control}`, label, control, help);
  box.querySelector(`#${id}`).setAttribute("aria-describedby", help.id);
  if (about.needed) box.querySelector(`#${id}`).ariaRequired = true;
  box.append(watch("settings", () => (box.hidden = !applies(about, form.fields, values))));
  return box;
}

/** Fields side by side, and under them a hint with the help of the one in use, so that the form stays short. */
export function compact(fields) {
  const hint = h("p.help.hint", { ariaHidden: true }, "Point at a setting to see what it does.");
  const explain = ({ target }) => {
    const help = target.closest(".field")?.querySelector(":scope > .help");
    if (help) fill(hint, help.textContent);
  };
  const element = h("div.compact", fields);
  for (const type of ["focusin", "pointerover"]) element.addEventListener(type, explain);
  return [element, hint];
}

/** The fields, folded away under the names of their sections. A section tells how many of its fields are set. */
export function folded(fields, form) {
  return [...Map.groupBy(fields, (about) => about.section)].map(([section, own]) => {
    const applying = () => own.filter((about) => applies(about, form.fields, form.values));
    const badge = live("settings", h("span.badge"), () => {
      const count = applying().filter((about) => about.name in form.values).length;
      return count && `${count} set`;
    });
    const details = h(
      "details",
      h("summary", section, badge),
      own.map((about) => field(about, form)),
    );
    details.append(watch("settings", () => (details.hidden = !applying().length)));
    return details;
  });
}

/** Unfold and focus the field of an option, if it is on this page. */
export function reveal(name) {
  const control = document.getElementById(`option-${name}`);
  for (let part = control; part; part = part.parentElement) {
    if (part.matches("details")) part.open = true;
    if (part.matches("details, .field")) part.hidden = false;
  }
  control?.focus();
  control?.closest(".field").animate({ background: ["#fbeab4", "transparent"] }, 1500);
  return Boolean(control);
}
