// The list that the verdicts make: its size, and the ways to use it.

import { button, h, live, number } from "../dom.js";
import { start } from "../questions/form.js";
import { resume } from "../questions/running.js";
import { ownValues, save, state } from "../state.js";

export function listFooter(run, verdicts) {
  const tally = live("verdicts", h("div.heading"), () => {
    const { kept, rejected, undecided, listed } = verdicts.counts();
    const parts = `${number(kept)} kept · ${number(rejected)} rejected · ${number(undecided)} undecided`;
    const saved = h("span.help", { role: "status" }, verdicts.isSaved ? "Saved" : "Saving…");
    return [h("p.tally", h("b", `${number(listed)} in your list`), h("span.help", parts)), saved];
  });
  const onlyKept = h("input", { type: "checkbox", checked: verdicts.onlyKept });
  onlyKept.onchange = () => {
    verdicts.onlyKept = onlyKept.checked;
    verdicts.save();
  };
  const useList = async () => {
    await verdicts.save();
    if (state.texts.corpus !== run.settings.corpus) resume(run);
    Object.assign(ownValues("delta"), { feature_list: verdicts.file, features: run.settings.features ?? "mwe" });
    save();
    location.hash = "questions/delta";
    if (state.shown.delta) start("delta"); // the tree on show is not this list's
  };
  const download = h("a.button", { href: `${verdicts.path}/list`, download: "", title: verdicts.file }, "Download");
  const actions = h("div.row", button("Use the list for a tree →", useList, ".primary"), download);
  return h("footer", tally, h("label.row", onlyKept, "Leave the undecided out of the list"), actions);
}
