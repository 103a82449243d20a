// The to-do list and the class's pages: sending forms, selecting entries, and following jobs.
import { request } from "./site.js";

const POLL_MS = 700;
const UPLOAD_SECONDS = 1800;
let isEdited = false;
document.addEventListener("input", () => (isEdited = true));

// Settling one entry reloads the list. What was typed for the others comes back; their names hold their keys.
for (const box of document.querySelectorAll(".entry :is(input:not([type=hidden]), textarea)")) {
  if (!/^(value|comment)-/.test(box.name)) continue;
  box.value ||= sessionStorage.getItem(box.name) ?? "";
  box.addEventListener("input", () => sessionStorage.setItem(box.name, box.value));
}

// A refusal is shown beside the form, which keeps what was typed.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post" || !form.closest("main")) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  const body = new FormData(form, event.submitter);
  form.ariaBusy = "true";
  form.querySelector(".refusal")?.remove();
  try {
    const { next } = await request(form.getAttribute("action"), body, { seconds: UPLOAD_SECONDS });
    // Reloading keeps the place on the page.
    if (new URL(next, location).href === location.href) location.reload();
    else location.assign(next);
  } catch (error) {
    const notice = Object.assign(document.createElement("p"), { className: "notice none refusal", role: "alert" });
    notice.textContent = error.message;
    form.append(notice);
    notice.scrollIntoView({ block: "nearest" });
  } finally {
    form.ariaBusy = null;
  }
});

for (const form of document.querySelectorAll("form.bulk")) {
  const boxes = [...form.elements].filter((element) => element.name === "entry");
  const page = form.querySelector(".whole-page");
  const everything = form.elements.all;
  const show = () => {
    const selected = boxes.filter((box) => box.checked).length;
    page.checked = selected === boxes.length;
    page.indeterminate = selected > 0 && !page.checked;
    if (everything) {
      everything.checked &&= page.checked;
      everything.closest("label").hidden = !page.checked;
    }
    const count = everything?.checked ? everything.dataset.count : selected;
    form.querySelector("output").value = selected ? `${count} selected` : "Select";
    for (const button of form.querySelectorAll("button")) button.hidden = !selected;
  };
  page.addEventListener("change", () => boxes.forEach((box) => (box.checked = page.checked)));
  form.closest("section").addEventListener("change", show);
  show();
}

async function follow(strip) {
  let job;
  do {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    try {
      job = await request(strip.dataset.progress);
    } catch (error) {
      strip.querySelector("output").value = error.message;
      if (error.status >= 400 && error.status < 500) return;
      job = { state: "running" };
      continue;
    }
    if (job.total) Object.assign(strip.querySelector("progress"), { max: job.total, value: job.done });
    strip.querySelector("output").value = job.total ? `${job.done} of ${job.total}` : job.state;
  } while (job.state === "waiting" || job.state === "running");

  // The to-do list must not shift under a finger that is about to settle something.
  if (!isEdited && !document.querySelector(".entry")) return location.reload();
  Object.assign(strip.querySelector("progress"), { max: 1, value: 1 });
  strip.querySelector("output").value = job.state;
  strip.querySelector(".refresh").hidden = false;
}
document.querySelectorAll("[data-progress]").forEach(follow);
