// The dialog that shows a refused mark beside what is on record.

import { itemsOf, scoreOf } from "./drafts.js";
import { byId, element, number, signed } from "./elements.js";

function summary(draft, rubric, worth, score = scoreOf(draft, rubric, worth)) {
  const items = itemsOf(draft, rubric).map((item) =>
    element("li", {}, element("b", {}, signed(item.points)), " ", element("span", { className: "inline", html: item.html })),
  );
  const total = score === null ? "No score" : `${number(score)} of ${number(worth)}`;
  return [
    element("p", { className: "total" }, total),
    element("ul", { className: "applied" }, ...items),
    element("p", { className: "note" }, draft.comment),
  ];
}

// `read` is the answer as the marker saw it. `choose` gets "k" to drop the mark, "m" to save it, or "o" to open it.
export function showConflict({ refusal, draft, read, rubric }, choose) {
  const dialog = byId("conflict-dialog");
  const { card, kind } = refusal;
  const worth = (read ?? card)?.worth ?? Number(byId("points").dataset.worth);
  const reading = (one) => element("div", { className: "notebook", html: one?.html ?? "" });
  const mine = draft ? summary(draft, rubric, worth) : [element("p", { className: "total" }, "Take the mark back")];
  const theirs = [];
  if (card) {
    const saved = { items: null, points: null, ...card.mark, comment: card.comment };
    theirs.push(...summary(saved, rubric, card.worth, card.score), element("div", { html: card.history }));
  }
  if (kind === "answer") {
    mine.push(reading(read));
    theirs.push(reading(card));
  }
  byId("conflict-cause").textContent = refusal.error;
  byId("conflict-mine").replaceChildren(...mine);
  byId("conflict-theirs").replaceChildren(...theirs);
  byId("conflict-theirs").parentElement.hidden = !card;
  byId("conflict-answer").replaceChildren(kind === "answer" ? "" : reading(read ?? card));

  const buttons = Object.fromEntries([...dialog.querySelectorAll("[data-choice]")].map((one) => [one.dataset.choice, one]));
  // A mark on other words, or with an item that has changed, has to be made anew.
  buttons.m.hidden = !draft || kind === "answer" || kind === "rubric";
  for (const [choice, button] of Object.entries(buttons)) {
    button.onclick = () => {
      dialog.close();
      choose(choice);
    };
  }
  dialog.onkeydown = (event) => {
    const button = buttons[event.key.toLowerCase()];
    if (button && !button.hidden && !event.ctrlKey && !event.metaKey) button.click();
    event.stopPropagation();
  };
  if (!dialog.open) dialog.showModal();
  // The marker may be about to press Enter, for the next answer.
  dialog.focus();
}
