// Copying dropped or picked files into the working folder, since a browser does not tell where they lie.

import { dialog, fill, h, number } from "../dom.js";
import { problem } from "../notices.js";
import { ask, partsOf } from "../server.js";

const AT_ONCE = 4;

/** Let files be dropped on an element. `onFiles` gets them as [name, file] pairs, however deep their folders. */
export function dropZone(element, onFiles) {
  element.ondragover = ({ dataTransfer }) =>
    void element.classList.toggle("over", dataTransfer.types.includes("Files"));
  element.ondragleave = () => element.classList.remove("over");
  element.ondrop = async ({ dataTransfer }) => {
    element.classList.remove("over");
    const items = [...dataTransfer.items].filter((item) => item.kind === "file");
    const found = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry ? filesUnder(entry) : [[item.getAsFile().name, item.getAsFile()]];
    });
    if (items.length) onFiles((await Promise.all(found)).flat());
  };
  return element;
}

async function filesUnder(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise(entry.file.bind(entry))]];
  const [reader, files] = [entry.createReader(), []];
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length;) {
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
  return files;
}

/** An unseen input, whose `click()` lets the user pick files. */
export function filePicker(onFiles) {
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.onchange = () => {
    const files = [...picker.files].map((file) => [file.name, file]);
    picker.value = "";
    if (files.length) onFiles(files);
  };
  return picker;
}

/**
 * The path of the file or folder that the files make, or nothing if the user cancels or they are refused.
 * With a `base` of { corpus, without }, the folder also has the files of that corpus, less those of some documents.
 */
export async function upload(files, base = {}) {
  const status = h("div", { role: "status" }, "Copying…");
  const box = dialog("Copying the files", status);
  const stop = new AbortController();
  box.addEventListener("close", () => stop.abort());
  let address;
  try {
    if (!files.length && !base.corpus) throw new Error("There are no files in what you dropped.");
    address = `uploads/${(await ask("uploads", "POST")).name}`;
    const waiting = [...files];
    const copy = async () => {
      while (waiting.length) {
        const [name, file] = waiting.pop();
        fill(status, `Copying file ${number(files.length - waiting.length)} of ${number(files.length)}…`);
        await ask(`${address}?name=${encodeURIComponent(name)}`, "PUT", file, stop.signal);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, copy)).finally(() => waiting.splice(0));
    const { path } = await ask(address, "POST", base, stop.signal);
    if (!box.open) return undefined;
    box.close();
    return path;
  } catch (error) {
    fill(status, problem(partsOf(error)));
    if (address) ask(address, "DELETE").catch(() => {});
    return undefined;
  }
}
