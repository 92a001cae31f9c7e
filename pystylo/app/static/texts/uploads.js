// Copying dropped or picked files into the working folder, since a browser does not tell where they lie.

import { counted, dialog, fill, h } from "../dom.js";
import { problem } from "../notices.js";
import { ask, partsOf } from "../server.js";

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
  const status = h("div", { role: "status" }, h("progress"));
  const box = dialog(`Copying ${files.length ? counted(files.length, "file") : "the other files"}`, status);
  const stop = new AbortController();
  box.answer.then(() => stop.abort());
  try {
    if (!files.length && !base.corpus) throw new Error("There are no files in what you dropped.");
    const about = JSON.stringify({ files: files.map(([name, file]) => [name, file.size]), ...base });
    const body = new Blob([about, "\n", ...files.map(([, file]) => file)]);
    const { path } = await ask("texts/upload", "POST", body, stop.signal);
    box.close();
    return path;
  } catch (error) {
    fill(status, problem(partsOf(error)));
    return undefined;
  }
}
