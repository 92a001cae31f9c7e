// Choosing a file or folder where it lies on this computer.

import { button, dialog, fill, finder, h, lastPart, onEnter, searchBox } from "../dom.js";
import { problem } from "../notices.js";
import { Rows } from "../rows.js";
import { ask, partsOf } from "../server.js";

const PAUSE = 250; // milliseconds after typing, before the path is tried

/** The path of a file or folder that the user picks, or nothing. */
export function browse(title, start = "") {
  const message = h("div");
  let [here, entries, timer, requests] = [{ folder: "", folders: [], files: [] }, [], null, 0];

  /** Show the folder of a path. Of several that are asked for, only the last counts. */
  async function look(path, isQuiet = false) {
    clearTimeout(timer);
    const request = ++requests;
    const found = await ask(`texts/folder?path=${encodeURIComponent(path)}`).catch((error) => ({ error }));
    if (request !== requests) return undefined;
    fill(message, found.error && !isQuiet && problem(partsOf(found.error)));
    if (found.error) return undefined;
    here = found;
    search.value = "";
    fill(
      use,
      `Use the ${here.is_file ? "file" : "folder"} “${lastPart(here.chosen === "." ? here.folder : here.chosen)}”`,
    );
    list();
    return found;
  }

  async function open(path, isQuiet = false) {
    const typed = place.value;
    const found = await look(path, isQuiet);
    if (found && place.value === typed) {
      place.value = found.folder;
      place.scrollLeft = place.scrollWidth;
      if (found.is_file) await look(found.folder);
    }
    return found;
  }

  async function take(path) {
    const found = await look(path);
    if (found) box.close(found.chosen);
  }

  function list() {
    const fits = finder(search.value);
    entries = ["folder", "file"].flatMap((kind) => here[`${kind}s`].filter(fits).map((name) => ({ name, kind })));
    rows.element.scrollTop = 0;
    rows.count = entries.length;
  }

  function entry(index) {
    const { name, kind } = entries[index];
    const path = `${here.folder}/${name}`;
    return button(name, () => (kind === "file" ? take(path) : open(path).then(() => search.focus())), `.${kind}`);
  }

  const place = h("input", {
    ariaLabel: "Path",
    placeholder: "Type or paste a path",
    spellcheck: false,
    autofocus: true,
  });
  place.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(look, PAUSE, place.value, true);
  };
  place.onkeydown = onEnter(() => take(place.value));
  const search = searchBox("Find in this folder", list);
  const rows = new Rows(h("div.listing"), entry);
  const use = button("Use this folder", () => take(place.value), ".primary");
  const moves = h(
    "div.row",
    button("↑ Up", () => open(here.parent)),
    button("Home", () => open("~")),
    place,
  );
  const advice = h("p.help", "Click a file to take it, or open a folder and use it whole.");
  const box = dialog(title, [moves, message, search, rows.element, advice], use);
  open(start, true).then(async (found) => {
    if (!found && !place.value) await open("");
    if (place.value === here.folder) place.select();
  });
  return box.answer;
}
