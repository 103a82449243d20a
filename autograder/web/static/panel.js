// Drawing the marking screen from its state.

import { scoreOf } from "./drafts.js";
import { byId, counted, element, number, signed } from "./elements.js";

const MOST_COMMENTS_SHOWN = 5;

export function drawRubric(rubric) {
  const rows = rubric.map((item, index) =>
    element("li", {}, element("label", {},
      element("input", { type: "checkbox", value: item.key }),
      element("kbd", {}, String(index + 1)),
      element("span", { className: "inline", html: item.html }),
      element("b", { className: item.points < 0 ? "none" : "full" }, signed(item.points)),
    )),
  );
  byId("rubric").replaceChildren(...rows);
  byId("no-rubric").hidden = rubric.length > 0;
  if (!rubric.length && byId("guide")) byId("guide").open = true;
}

export function drawProgress({ total, unmarked }) {
  Object.assign(byId("progress"), { max: total || 1, value: total - unmarked });
  byId("count").textContent = `${total - unmarked} of ${total} marked`;
}

export function drawCard(card) {
  byId("open").hidden = !card;
  byId("end").hidden = Boolean(card);
  byId("entry").disabled = byId("commenting").disabled = !card;
  byId("card").innerHTML = card?.html ?? "";
  byId("card").dataset.answer = card?.id ?? "";
  byId("whose").textContent = card ? `Answer ${card.id.slice(0, 6)}` : "";
  drawWarning(card);
}

export function drawWarning(card) {
  let warning = "";
  if (card?.hasChanged) warning = "This answer has been marked or changed since it was loaded. You can skip it.";
  else if (card?.holder) warning = `${card.holder} has this answer in hand.`;
  Object.assign(byId("warning"), { hidden: !warning, textContent: warning });
}

export function drawDraft(card, draft, rubric, isPending) {
  for (const box of byId("rubric").querySelectorAll("input")) box.checked = Boolean(draft?.items?.includes(box.value));
  const score = card ? scoreOf(draft, rubric, card.worth) : null;
  if (document.activeElement !== byId("points")) byId("points").value = score === null ? "" : number(score);
  byId("points").placeholder = card?.score == null || card.mark ? "–" : number(card.score);
  if (byId("comment").value !== (draft?.comment ?? "")) byId("comment").value = draft?.comment ?? "";
  byId("standing").firstChild.textContent = card ? standing(card, draft, isPending) : "";
  byId("withdraw").hidden = !card?.mark || card.mark.isForGroup || isPending;
  byId("sharing").hidden = !card?.equals;
  byId("shared").checked = !draft?.alone;
  byId("sharing").querySelector("span").textContent = `Also mark ${counted(card?.equals ?? 0, "identical answer")}`;
  byId("history").innerHTML = card?.history ?? "";
}

function standing(card, draft, isPending) {
  const notes = [];
  if (draft.isChanged || isPending) notes.push("Not saved yet");
  else if (card.mark) notes.push(`Marked by ${card.mark.by}`);
  else if (card.score !== null) notes.push("The automatic score");
  else notes.push("Awaits a mark");
  if (draft.items && draft.points) notes.push(`${signed(draft.points)} on the items`);
  if (card.extraCredit) notes.push(`${signed(card.extraCredit)} extra`);
  return notes.join(", ");
}

// The comments in use, narrowed to those that have the words of the paragraph being typed.
export function drawComments(comments, typed, use) {
  const isTyping = document.activeElement === byId("comment");
  const words = isTyping ? typed.split("\n\n").at(-1).toLowerCase().split(/\s+/) : [];
  const fitting = comments.filter(({ text }) => !typed.includes(text) && words.every((word) => text.toLowerCase().includes(word)));
  const buttons = fitting
    .slice(0, MOST_COMMENTS_SHOWN)
    .map(({ text, html }) => element("button", { className: "inline", html, onclick: () => use(text) }));
  byId("comments").replaceChildren(...buttons);
}

export function drawEnd({ question, withOthers, skipped, unsaved, isOffline }) {
  const reasons = Object.entries(withOthers).map(([marker, count]) => `${marker} has ${count} in hand.`);
  if (skipped) reasons.push(`You skipped ${skipped}.`);
  if (question?.ungraded) reasons.push(`The work of ${counted(question.ungraded, "student")} is not graded yet, and will show up here.`);
  let title = "Nothing is left for you";
  if (isOffline) title = "Waiting for the site";
  else if (!question || unsaved || (question.unmarked && !reasons.length)) title = "Loading…";
  else if (!reasons.length) title = "Every answer is marked";
  byId("end-title").textContent = title;
  byId("end-text").textContent = isOffline ? "More answers come as soon as it can be reached." : reasons.join(" ");
  byId("end-actions").hidden = isOffline || title === "Loading…";
  byId("unskip").hidden = !skipped;
}

export function drawOutbox(outbox) {
  const pill = byId("saving");
  const waiting = counted(outbox.entries.length, "mark");
  let [tone, text] = ["full", "Marks saved"];
  if (outbox.refused.length) [tone, text] = ["none", `${counted(outbox.refused.length, "mark")} refused: resolve (R)`];
  else if ([401, 403].includes(outbox.failure?.status)) [tone, text] = ["none", `${waiting} not saved: sign in, and reload`];
  else if (outbox.failure && outbox.entries.length) [tone, text] = ["none", `${waiting} not saved: retrying`];
  else if (outbox.entries.length) [tone, text] = ["awaited", `Saving ${waiting}…`];
  Object.assign(pill, { hidden: pill.hidden && !outbox.entries.length, className: `points ${tone}`, textContent: text });
}

export function say(message) {
  byId("message").hidden = !message;
  byId("message").textContent = message ?? "";
}

export async function showNotebook(html) {
  const dialog = byId("notebook-dialog");
  dialog.querySelector(".notebook").innerHTML = html;
  dialog.showModal();
  dialog.focus();
  await Promise.allSettled([...dialog.querySelectorAll("img")].map((image) => image.decode()));
  dialog.querySelector(".here")?.scrollIntoView({ block: "center" });
}

export function toggleTyped() {
  document.querySelector("[data-do=typed]").ariaPressed = document.body.classList.toggle("as-typed");
}
