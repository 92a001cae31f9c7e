// The ways to choose texts, and to add files to those that are loaded or take some away.

import { askTexts, chooseCorpus, corpus, read } from "../corpus.js";
import { button, closingButton, confirmed, counted, dialog, h, notice } from "../dom.js";
import { browse } from "../form/chooser.js";
import { notes, problem } from "../notices.js";
import { partsOf } from "../server.js";
import { EXAMPLE, state } from "../state.js";
import { dropZone, filePicker, upload } from "./uploads.js";

const TABLE = /\.(csv|tsv|tab|xls[xmb]?|ods|parquet|jsonl?|ndjson)$/i;
const WHOLE_CORPUS = /\/|\.(zip|tar|t?gz)$/i;

export function sources() {
  const take = (path) => {
    if (path) zone.closest("dialog")?.close();
    chooseCorpus(path);
  };
  const copy = async (files) => take(await upload(files));
  const picker = filePicker(copy);
  const ways = h(
    "div.row",
    button("Choose a folder or table…", async () => take(await browse("Choose your texts")), ".primary"),
    button("Pick several files…", () => picker.click()),
    button("Try the example", () => take(EXAMPLE)),
  );
  const zone = dropZone(h("div.dropzone", h("p", "Drop a folder, some files or a table here"), ways, picker), copy);
  return zone;
}

/** Files that come while texts are loaded. A table may describe those texts, and a folder may be meant to replace them. */
export function receive(files) {
  const [[name] = [""]] = files;
  const isTable = files.length === 1 && TABLE.test(name);
  const canAdd = state.texts.corpus !== EXAMPLE;
  if (canAdd && !isTable && !WHOLE_CORPUS.test(name)) return addFiles(files);
  const advice = [
    "Other texts take the place of those that are loaded. ",
    isTable && "As metadata, its columns go to the documents that its rows name, in a column such as file or id.",
  ];
  const box = dialog(
    `What is ${name.split("/")[0]}?`,
    h("p", advice),
    closingButton("Other texts", async () => chooseCorpus(await upload(files))),
    canAdd && closingButton("More texts", () => addFiles(files)),
    isTable && closingButton("Metadata of these texts", () => takeMetadata(files), ".primary"),
  );
  box.querySelector(".primary")?.focus();
}

async function takeMetadata(files) {
  const table = await upload(files);
  if (!table) return;
  await corpus.saving;
  try {
    const taken = await askTexts("metadata", { table });
    state.texts.metadata = taken.path;
    if (taken.notes.length) notice("The metadata was added", notes(taken.notes));
  } catch (error) {
    notice("This table does not fit the texts", problem(partsOf(error)));
  }
  read();
}

export async function removeDocuments(names) {
  const which = names.length > 1 ? counted(names.length, "document") : names[0];
  const advice = h(
    "p",
    "No file of yours is deleted. The app goes on with a copy of the other files, and earlier runs keep theirs.",
  );
  if (await confirmed(`Remove ${which}?`, advice, "Remove")) await replaceFiles([], names);
}

async function addFiles(files) {
  const isCopy = state.texts.corpus.startsWith("pystylo-app/");
  const advice = h(
    "p",
    "Your own folder stays as it is. The app goes on with a copy that has the new files too, and will not see later changes to yours.",
  );
  if (isCopy || (await confirmed(`Add ${counted(files.length, "file")}?`, advice, "Add")))
    await replaceFiles(files, []);
}

/** The forms and the metadata stay, since these are still the same texts. */
async function replaceFiles(files, without) {
  await corpus.saving;
  const path = await upload(files, { corpus: state.texts.corpus, without });
  if (!path) return;
  state.texts.corpus = path;
  read();
}
