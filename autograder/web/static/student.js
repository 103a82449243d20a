// Handing in, and showing the result when it comes.
import { growBars, request } from "./site.js";

const form = document.querySelector("#upload");
const outcome = document.querySelector("#outcome");
const UPLOAD_SECONDS = 600;
const PAUSES = { queued: 1, hints: 2 }; // in seconds, by what the result lacks
const LONGEST_PAUSE = 30;
const MOST_NAMES = 6;
const TERMS = ["deadline", "terms"];

const shownHtml = {};
let termsRead = Date.now();
let following = 0; // goes up to end the loop that follows an earlier attempt
let waiting = null; // the files that await a yes, and whether the site is to check them

const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

// Fetches the page again, and puts in place the parts that have changed.
async function refresh(parts, isWanted = () => true) {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(30_000) });
  if (!response.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!isWanted()) return;
  for (const id of parts) {
    const [fresh, old] = [page.getElementById(id), document.getElementById(id)];
    if (fresh && old && fresh.outerHTML !== shownHtml[id]) {
      shownHtml[id] = fresh.outerHTML;
      old.replaceWith(fresh);
    }
  }
  termsRead = Date.now();
  growBars();
}

async function follow(attempt) {
  const turn = ++following;
  const isWanted = () => turn === following;
  if (attempt) {
    await request(`${form.dataset.results}${attempt}?wait=2`).catch(() => {});
    await refresh([...TERMS, "results"], isWanted).catch(() => {});
  }
  for (let round = 0; isWanted(); round++) {
    const pending = document.querySelector("#results").dataset.pending;
    if (!pending) return;
    await sleep(Math.min(PAUSES[pending] * 1.3 ** round, LONGEST_PAUSE));
    await refresh([...TERMS, "results"], isWanted).catch(() => {});
  }
}

function say(tone, text, yes = "") {
  outcome.hidden = false;
  outcome.className = `notice ${tone}`;
  outcome.querySelector("p").textContent = text;
  outcome.querySelector(".actions").hidden = !yes;
  outcome.querySelector(".receipt").textContent = "";
  const button = outcome.querySelector("[type=submit]");
  button.textContent = yes;
  button.className = waiting?.isChecked ? "primary" : "";
  outcome.scrollIntoView({ block: "nearest" });
}

const terms = () => document.querySelector("#terms").dataset;
const hasTurnedLate = () => (Date.now() - termsRead) / 1000 > Number(terms().onTimeFor);
const namesOf = (files) => files.map((file) => file.name).join(", ");

// Work goes at once, unless it costs something: then the student sees the price first.
async function offer(files, isChecked = true) {
  if (!files.length || form.elements.file.disabled) return;
  const megabytes = files.reduce((sum, file) => sum + file.size, 0) / 1e6;
  if (megabytes > Number(form.dataset.megabytes)) {
    const limit = `an upload may hold ${Number(form.dataset.megabytes)} MB`;
    return say("none", `Not handed in. That is ${megabytes.toFixed(1)} MB, and ${limit}. Clear the notebook's outputs, and try again.`);
  }
  if (hasTurnedLate() || "asksFirst" in terms()) await refresh(TERMS).catch(() => {});
  if (!("asksFirst" in terms())) return send(files, isChecked);
  waiting = { files, isChecked };
  say("part", `Not handed in yet: ${namesOf(files)}. Please read the note above first.`, "Hand in");
}

async function send(files, isChecked) {
  const body = new FormData();
  for (const file of files) body.append("file", file);
  if (isChecked) body.append("check", "1");
  waiting = null;
  form.elements.file.disabled = true;
  say("", `Sending ${namesOf(files)} ...`);
  try {
    const receipt = await request(form.action, body, { seconds: UPLOAD_SECONDS });
    const more = receipt.files.length > MOST_NAMES ? " and more" : "";
    say("full", `Handed in: ${receipt.files.slice(0, MOST_NAMES).join(", ")}${more}, on ${receipt.local_time}.`);
    outcome.querySelector(".receipt").textContent = `Your receipt is ${receipt.id}`;
    history.replaceState(null, "", receipt.page);
    // The earlier result must not pass for this one's.
    document.querySelector("#results").replaceChildren();
    document.querySelector("#results").dataset.pending = "queued";
    delete shownHtml.results;
    follow(receipt.id);
  } catch (error) {
    if (error.status === 422) {
      waiting = { files, isChecked: false };
      const risk = document.querySelector(".attempts") ? " It could take the place of your earlier attempt." : "";
      say("none", `Not handed in. ${error.message}${risk}`, "Hand it in anyway");
    } else if (error.status === 0) {
      waiting = { files, isChecked };
      say("none", "No receipt came, so take it as not handed in. Check your connection. If you chose a folder, zip it first.", "Try again");
    } else {
      say("none", `Not handed in. ${error.message}`);
    }
  } finally {
    form.elements.file.disabled = false;
  }
}

function countDown() {
  const counter = document.querySelector("[data-seconds-left]");
  const left = counter && counter.dataset.secondsLeft - (Date.now() - termsRead) / 1000;
  if (left < 0 || hasTurnedLate()) return refresh(TERMS).catch(() => {});
  if (!counter) return;
  const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
  const parts = [hours && `${hours} h`, minutes && `${minutes} min`].filter(Boolean);
  counter.textContent = `in ${parts.join(" ") || "under a minute"}`;
}

setInterval(countDown, 5000);
if (form) {
  form.elements.file.addEventListener("change", ({ target }) => {
    const files = [...target.files];
    target.value = ""; // so that the same file, once mended, can be chosen again
    offer(files);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (waiting) (hasTurnedLate() ? offer : send)(waiting.files, waiting.isChecked);
  });
  form.addEventListener("reset", () => {
    waiting = null;
    outcome.hidden = true;
  });
  // A file that misses the box would otherwise be opened in place of this page.
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      form.classList.toggle("dragging", type === "dragover");
      if (type !== "drop") return;
      form.closest("details")?.setAttribute("open", "");
      offer([...event.dataTransfer.files]);
    });
  }
}
shownHtml.results = document.querySelector("#results").outerHTML;
follow();
