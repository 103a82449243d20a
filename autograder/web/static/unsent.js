// Every staff page sends the marks that a marking screen left unsent, and names those that do not get through.

import { byId, counted, element } from "./elements.js";
import { addressesWithMarks, Outbox } from "./outbox.js";

const owner = document.body.dataset.owner;
// A marking screen sends those of its own question.
const ownAddress = JSON.parse(byId("marking")?.dataset.addresses ?? "{}").marks;

function send(address) {
  const link = element("a", { textContent: "Open that question" });
  const notice = element("p", { className: "notice none unsent", role: "alert" });
  const outbox = new Outbox(address, owner, { onChange: draw, onSaved() {}, onRefused() {} });

  function draw() {
    const isStuck = outbox.entries.length > 0 && (outbox.failure || outbox.refused.length > 0);
    if (!isStuck) return notice.remove();
    link.href = outbox.entries[0].page;
    notice.replaceChildren(`Not saved yet: ${counted(outbox.entries.length, "mark")} that you gave earlier. `, link, ".");
    if (!notice.isConnected) document.querySelector("main").prepend(notice);
  }

  outbox.send();
}

addressesWithMarks(owner)
  .filter((address) => address !== ownAddress)
  .forEach(send);
