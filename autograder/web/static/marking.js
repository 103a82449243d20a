// The marking screen. The next answers are loaded ahead and marks are sent behind, so no key waits for the site.

import { showConflict } from "./conflict.js";
import { draftFrom, fullMarks, pointsByItem, scoreOf, toggled, withScore } from "./drafts.js";
import { byId, newId, previewer, readNumber } from "./elements.js";
import { isTyping, listen } from "./keys.js";
import { Outbox } from "./outbox.js";
import * as panel from "./panel.js";
import { setUpNewItem, setUpRubricEditor } from "./rubric.js";
import { request } from "./site.js";

const LOADED_AHEAD = 5;
const SECONDS_BETWEEN_SYNCS = 10;
const SECONDS_BETWEEN_SYNCS_WHEN_WAITING = 2;
const MINUTES_UNTIL_IDLE = 10; // After these the page lets its claims lapse, so that colleagues can finish.

const page = byId("marking").dataset;
const addresses = JSON.parse(page.addresses);
const addressOf = (name, id) => addresses[name].replace("/ANSWER-ID/", `/${encodeURIComponent(id)}/`);

let question = null; // the rubric, the comments in use and the progress
const cards = new Map(); // by the answer's id, as are the drafts
const drafts = new Map();
const trail = []; // the answers shown so far
let position = 0; // in the trail; at its length, no answer is shown
let ahead = [];
const skipped = new Set();
const undoable = [];
let withOthers = {};
let showsNames = false;
let isOffline = false;
let lastUse = Date.now();

const current = () => cards.get(trail[position]);
// A link to one student's answer must not move the classmates who wrote the same.
const freshDraft = (card) => draftFrom(card, question.rubric, card.id === page.first);
const draftOf = (card) => drafts.get(card.id) ?? freshDraft(card);
const preview = previewer(addresses.preview, byId("preview"));
const openRubricEditor = setUpRubricEditor(addresses, (edited) => (edited ? takeOwnEdit(edited) : sync()));
const outbox = new Outbox(addresses.marks, document.body.dataset.owner, {
  onChange: () => panel.drawOutbox(outbox),
  onSaved,
  onRefused: () => document.querySelector("dialog[open]") || isTyping() || resolveRefusal(),
});

// Showing

function draw() {
  const card = current();
  const draft = card && draftOf(card);
  panel.drawDraft(card, draft, question?.rubric ?? [], card && outbox.of(card.id).length > 0);
  if (!byId("comments").contains(document.activeElement)) {
    panel.drawComments(question?.comments ?? [], draft?.comment ?? "", useComment);
  }
  if (!card) panel.drawEnd({ question, withOthers, skipped: skipped.size, unsaved: outbox.nextEntry(), isOffline });
}

function show(newPosition) {
  position = newPosition;
  if (position === trail.length && ahead.length) trail.push(ahead.shift());
  const card = current();
  skipped.delete(card?.id);
  document.activeElement?.blur();
  panel.say(null);
  panel.drawCard(card);
  byId("preview").hidden = true;
  preview(card ? draftOf(card).comment : "");
  draw();
  byId("reading").scrollTop = 0;
  if (byId("reading").getBoundingClientRect().top < 0) byId("reading").scrollIntoView();
  if (card && showsNames) showNames(card).catch(complain);
}

function goTo(id) {
  if (!trail.includes(id)) trail.splice(position, 0, id);
  ahead = ahead.filter((other) => other !== id);
  show(trail.indexOf(id));
}

async function load(id) {
  const reply = await request(addressOf("answer", id));
  takeQuestion(reply.question);
  return reply.card;
}

async function showNames(card) {
  const { authors } = await request(addressOf("authors", card.id));
  const names = Object.entries(authors).map(([id, name]) => (name ? `${name} (${id})` : id));
  if (showsNames && current()?.id === card.id) byId("whose").textContent = names.join(", ");
}

function takeQuestion(latest) {
  if (question && latest.at < question.at) return; // Replies can overtake one another.
  if (latest.rubricState !== question?.rubricState) panel.drawRubric(latest.rubric);
  question = latest;
  panel.drawProgress(question);
  draw();
}

// The marker knows of their own edit, so it is no cause to refuse the draft.
function takeOwnEdit(edited) {
  takeQuestion(edited);
  if (current() && draftOf(current()).isScored) change({});
}

function complain(error) {
  panel.say(error.message);
}

// Keeping answers in hand

let isSyncing = false;
let isSyncDue = false;
let syncTimer;

async function sync() {
  isSyncDue = true;
  if (isSyncing) return;
  isSyncing = true;
  clearTimeout(syncTimer);
  while (isSyncDue) {
    isSyncDue = false;
    try {
      await refill();
      isOffline = false;
    } catch (error) {
      isOffline = true;
      if (error.status) complain(error);
    }
    draw();
  }
  isSyncing = false;
  const seconds = current() ? SECONDS_BETWEEN_SYNCS : SECONDS_BETWEEN_SYNCS_WHEN_WAITING;
  if (!isIdle()) syncTimer = setTimeout(sync, seconds * 1000);
}

function isIdle() {
  return Date.now() - lastUse > MINUTES_UNTIL_IDLE * 60_000;
}

async function refill() {
  const unmarked = trail.filter((id) => cards.get(id).score === null && !skipped.has(id));
  const unsaved = outbox.entries.map((entry) => entry.save.answer);
  const holding = [...new Set([...unsaved, ...unmarked, ...trail.slice(-1), ...ahead])].filter((id) => !skipped.has(id));
  const wanted = Math.max(0, LOADED_AHEAD - ahead.length);
  const reply = await request(addresses.next, { holding: holding.slice(-200), skipped: [...skipped], wanted });
  withOthers = reply.withOthers;
  takeQuestion(reply.question);

  const isOutdated = (id) => holding.includes(id) && reply.kept[id] !== cards.get(id).state;
  ahead = ahead.filter((id) => !isOutdated(id));
  for (const card of reply.cards.filter(({ id }) => id !== current()?.id && !outbox.of(id).length)) {
    forget(card.id);
    if (cards.get(card.id)?.state !== card.state) drafts.delete(card.id);
    cards.set(card.id, card);
    ahead.push(card.id);
  }
  const shown = current();
  if (!shown && ahead.length) {
    show(trail.length);
    isSyncDue = true;
  } else if (shown?.score === null && isOutdated(shown.id)) {
    await warnOfChange(shown);
  }
}

// An answer that comes round again takes a new place in the trail.
function forget(id) {
  const place = trail.indexOf(id);
  if (place < 0) return;
  trail.splice(place, 1);
  if (place < position) position -= 1;
}

// The card stays as the marker read it. Their keys must not land on a colleague's mark without a refusal.
async function warnOfChange(card) {
  const fresh = await load(card.id);
  if (current() !== card || outbox.of(card.id).length) return;
  card.holder = fresh.holder;
  card.hasChanged = fresh.state !== card.state;
  panel.drawWarning(card);
}

// Marking

function change(part, isScored = true) {
  const card = current();
  if (!card) return;
  const draft = draftOf(card);
  const shown = isScored ? pointsByItem(question.rubric) : draft.shown;
  drafts.set(card.id, { ...draft, ...part, shown, isScored: draft.isScored || isScored, isChanged: true });
  panel.say(null);
  draw();
}

function pressNumber(digit) {
  const card = current();
  if (!card) return;
  if (!question.rubric.length && digit <= card.worth) change({ items: null, points: digit });
  else if (digit <= question.rubric.length) change(toggled(draftOf(card), question.rubric[digit - 1]));
}

async function addItem(item) {
  const card = current();
  takeQuestion((await request(addresses.addItem, item)).question);
  if (card && card.id === current()?.id) change(toggled(draftOf(card), item));
}

function useComment(text) {
  const paragraphs = draftOf(current()).comment.split("\n\n");
  const words = paragraphs.at(-1).toLowerCase().split(/\s+/);
  // The words by which the comment was found make way for it.
  if (words.every((word) => text.toLowerCase().includes(word))) paragraphs.pop();
  document.activeElement.blur();
  change({ comment: [...paragraphs, text].join("\n\n") }, false);
  preview(byId("comment").value);
}

function send(card, draft) {
  const save = { id: newId(), answer: card.id, seen: card.state, alone: draft.alone };
  if (draft.isScored) Object.assign(save, { items: draft.items, points: draft.points, shown: draft.shown });
  if (draft.comment !== card.comment || outbox.of(card.id).length) save.comment = draft.comment;
  if (save.items == null && save.points == null && save.comment === undefined) return;
  drafts.set(card.id, { ...draft, isChanged: false });
  undoable.push({ save, draft });
  outbox.add(save, draft);
}

function save() {
  const card = current();
  if (!card) return;
  const draft = draftOf(card);
  const hasScore = scoreOf(draft, question.rubric, card.worth) !== null;
  const typed = readNumber(byId("points").value || "0");
  if (!(typed >= 0 && typed <= card.worth)) return panel.say(`Give a number from 0 to ${card.worth}.`);
  if (!hasScore && (card.score === null || card.mark)) return panel.say("Choose an item or give a score first. 0 gives no points.");
  if (draft.isChanged) send(card, draft);
  show(nextPlace());
  sync();
}

// After a look back, marking goes on where it stopped.
function nextPlace() {
  const isOpen = (id) => cards.get(id).score === null && !outbox.of(id).length && !skipped.has(id);
  const place = trail.findIndex((id, index) => index > position && isOpen(id));
  return place < 0 ? trail.length : place;
}

function onSaved({ save }, reply) {
  const card = cards.get(save.answer);
  const draft = drafts.get(save.answer);
  // If a colleague's mark has come on top of ours, a draft in progress must still meet the refusal.
  const isOurs = reply.card.lastMark === save.id;
  if (card && (isOurs || !draft?.isChanged)) cards.set(card.id, { ...card, ...reply.card, id: card.id, holder: null, hasChanged: false });
  if (!draft?.isChanged && !outbox.of(save.answer).length) drafts.delete(save.answer);
  takeQuestion(reply.question);
  if (!current()) sync();
}

function undo() {
  if (!undoable.length) return panel.say("There is nothing to undo.");
  const { save, draft } = undoable.pop();
  const card = cards.get(save.answer);
  outbox.add({ id: newId(), answer: card.id, seen: card.state, undoes: save.id }, null);
  drafts.set(card.id, { ...draft, shown: pointsByItem(question.rubric), isChanged: true });
  goTo(card.id);
}

async function resolveRefusal() {
  const [entry] = outbox.refused;
  if (!entry) return;
  const { refusal, save } = entry;
  const entries = outbox.of(save.answer);
  const { draft } = entries.at(-1);
  const read = cards.get(save.answer) ?? (await load(save.answer).catch(() => null));
  if (refusal.question) takeQuestion(refusal.question);
  showConflict({ refusal, draft, read, rubric: question?.rubric ?? [] }, (choice) => {
    const card = refusal.card ?? read;
    outbox.drop(entries);
    drafts.delete(save.answer);
    undoable.splice(0, Infinity, ...undoable.filter((one) => one.save.answer !== save.answer));
    const wasShown = current()?.id === save.answer;
    if (choice !== "m") forget(save.answer);
    if (card) cards.set(card.id, card);
    if (choice === "m" && card) send(card, draft);
    else if (choice === "m") outbox.add(save, draft);
    if (choice === "o" && card) goTo(card.id);
    else if (wasShown) show(position);
    sync();
    resolveRefusal();
  });
}

// Keys and buttons

const commands = {
  save,
  undo,
  problems: resolveRefusal,
  zero: () => change({ items: null, points: 0 }),
  full: () => current() && change(fullMarks(question.rubric, current().worth)),
  share: () => current()?.equals && change({ alone: !draftOf(current()).alone }, false),
  points: () => byId("points").select(),
  comment: () => byId("comment").focus(),
  back: () => show(Math.max(0, position - 1)),
  help: () => byId("help-dialog").showModal(),
  typed: panel.toggleTyped,
  addItem: setUpNewItem(addItem, complain),
  editRubric: () => question && openRubricEditor(question),
  skip() {
    const card = current();
    if (!card) return;
    if (card.hasChanged) {
      forget(card.id); // If it still awaits a mark, it comes back as it is now.
      show(position);
    } else {
      if (card.score === null && !outbox.of(card.id).length) skipped.add(card.id);
      show(position + 1);
    }
    sync();
  },
  withdraw() {
    const card = current();
    if (card.equals && draftOf(card).alone) {
      return panel.say("Identical answers share this mark. Give this one a score, or press S to withdraw it from all.");
    }
    const save = { id: newId(), answer: card.id, seen: card.state, withdrawn: true };
    drafts.delete(card.id);
    undoable.push({ save, draft: freshDraft(card) });
    outbox.add(save, null);
    draw();
  },
  unskip() {
    for (const id of skipped) forget(id);
    skipped.clear();
    sync();
  },
  names() {
    showsNames = !showsNames;
    document.querySelector("[data-do=names]").ariaPressed = showsNames;
    show(position);
  },
  async notebook() {
    if (current()) await panel.showNotebook((await request(addressOf("notebook", current().id))).html);
  },
};

async function run(command) {
  try {
    await commands[command]();
  } catch (error) {
    complain(error);
  }
}

function noteUse() {
  const wasIdle = isIdle();
  lastUse = Date.now();
  if (wasIdle) sync();
}

listen(run, pressNumber);
document.addEventListener("keydown", noteUse);
document.addEventListener("click", noteUse);
byId("rubric").onchange = ({ target }) => pressNumber(question.rubric.findIndex((item) => item.key === target.value) + 1);
byId("shared").onchange = commands.share;
byId("points").oninput = ({ target }) => {
  const typed = readNumber(target.value);
  change(withScore(draftOf(current()), question.rubric, Number.isNaN(typed) ? null : typed));
};
byId("comment").oninput = ({ target }) => {
  change({ comment: target.value }, false);
  preview(target.value);
};

addEventListener("online", sync);
addEventListener("beforeunload", (event) => {
  if (outbox.entries.length) event.preventDefault();
});
addEventListener("pagehide", () => {
  const holding = outbox.entries.map((entry) => entry.save.answer).slice(-200);
  request(addresses.next, { holding }, { keepalive: true }).catch(() => {});
});

if (matchMedia("(max-width: 50rem)").matches) {
  for (const part of document.querySelectorAll(".brief details")) part.open = false;
}
outbox.send();
if (page.first) {
  try {
    const card = await load(page.first);
    cards.set(card.id, card);
    goTo(card.id);
    history.replaceState(null, "", location.pathname); // A reload goes on with what is left.
  } catch (error) {
    complain(error);
  }
}
sync();
