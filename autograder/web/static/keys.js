// Turns the keys and clicks of the marking screen into its commands.

import { byId } from "./elements.js";

const KEYS = {
  enter: "save", u: "undo", r: "problems", 0: "zero", f: "full", s: "share", p: "points", c: "comment",
  arrowleft: "back", arrowright: "skip", "?": "help", e: "editRubric", a: "addItem", i: "names", n: "notebook",
  t: "typed",
};

export function isTyping() {
  return document.activeElement?.matches("textarea, input:not([type=checkbox]), #comments button");
}

function onKeyWhileTyping(event, run) {
  const field = event.target;
  const offered = [byId("comment"), ...byId("comments").children];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const isInsideText = field === byId("comment") && field.selectionEnd < field.value.length;
  if (event.key === "Escape") {
    field.blur();
    byId("new-item").hidden = true;
  } else if (event.key === "Enter" && (field === byId("points") || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    run("save");
  } else if (step && offered.includes(field) && !isInsideText && offered[offered.indexOf(field) + step]) {
    event.preventDefault();
    offered[offered.indexOf(field) + step].focus();
  }
}

export function listen(run, pressNumber) {
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const dialog = document.querySelector("dialog[open]");
    if (dialog === byId("notebook-dialog") && key === "n") return dialog.close();
    if (dialog || event.isComposing) return;
    if (isTyping()) return onKeyWhileTyping(event, run);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "enter" && event.target.matches("a, button, summary")) return;
    // On some layouts the top row gives digits only with Shift.
    const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(event.code)?.[1];
    const command = KEYS[key] ?? KEYS[digit];
    if (!command && !digit) return;
    event.preventDefault();
    if (event.repeat) return;
    if (command) run(command);
    else pressNumber(Number(digit));
  });

  document.addEventListener("click", (event) => {
    const control = event.target.closest("button, summary");
    // After a click, Enter should still save, and not press that button again.
    if (event.detail && !control?.closest("dialog")) control?.blur();
    if (control?.dataset.do) run(control.dataset.do);
  });

  for (const dialog of document.querySelectorAll("dialog")) {
    // The focus goes back to the button that opened it, which Enter would press again.
    dialog.addEventListener("close", () => document.activeElement?.closest("[data-do]")?.blur());
  }
}
