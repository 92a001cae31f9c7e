// The questions that can be asked, and for each its form beside its answer.

import { fill, h, watch } from "../dom.js";
import { problem, progress } from "../notices.js";
import { forms, state } from "../state.js";
import { questionForm } from "./form.js";
import { resultView } from "./result.js";
import { running } from "./running.js";

export function questionsPage() {
  if (!state.texts.corpus)
    return h("div.empty", h("h1", "First, the texts"), h("a.button.primary", { href: "#texts" }, "Choose your texts"));
  const card = ([command, { question, about }]) =>
    h("a.card", { href: `#questions/${command}` }, h("h2", question), h("p", about), h("code", command));
  const cards = h("div.cards", Object.entries(forms.questions).map(card));
  return h("div.scroll", h("div.sheet", h("h1", "What would you like to know?"), cards));
}

export function questionPage(command) {
  if (!state.texts.corpus || !Object.hasOwn(forms.questions, command)) return questionsPage();
  const [result, work, fault] = [resultView(), running[command], h("div.inset")];
  let told;
  const tellFault = watch("running", () => {
    if (told === work.status.error) return;
    told = work.status.error;
    fill(fault, told && problem(told));
  });
  const follow = watch(`shown-${command}`, () => result.show(state.shown[command] ?? {}));
  const view = h(
    "section.view",
    { ariaLabel: "Result" },
    progress(work, "running"),
    fault,
    result.element,
    tellFault,
    follow,
  );
  return h("div.split", questionForm(command), view);
}
