// Marks on their way to the site. Each stays in the browser's storage until the site has it, or the marker drops it.

import { request } from "./site.js";

const LONGEST_WAIT_SECONDS = 5;

const prefixOf = (owner) => `autograder ${owner} `;

// The addresses for which this browser still holds marks of the owner's.
export function addressesWithMarks(owner) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${prefixOf(owner)}/`));
  return [...new Set(keys.map((key) => key.slice(prefixOf(owner).length).split(" ")[0]))];
}

export class Outbox {
  // `onSaved(entry, reply)`, `onRefused(entry)` and `onChange()` tell the page.
  constructor(address, owner, listeners) {
    Object.assign(this, { address, prefix: `${prefixOf(owner)}${address} `, ...listeners });
    this.failure = null; // why the last try did not get through
    this.isSending = false;
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    this.entries = keys.map((key) => JSON.parse(localStorage[key])).sort((a, b) => a.at - b.at);
  }

  add(save, draft) {
    const at = Math.max(Date.now(), (this.entries.at(-1)?.at ?? 0) + 1);
    this.entries.push({ save, draft, at, page: location.pathname });
    this.store(this.entries.at(-1));
    this.send();
  }

  of(answer) {
    return this.entries.filter((entry) => entry.save.answer === answer);
  }

  get refused() {
    return this.entries.filter((entry) => entry.refusal);
  }

  drop(entries) {
    for (const entry of entries) localStorage.removeItem(this.prefix + entry.save.id);
    this.entries = this.entries.filter((entry) => !entries.includes(entry));
    this.onChange();
  }

  store({ save, draft, at, page }) {
    try {
      localStorage.setItem(this.prefix + save.id, JSON.stringify({ save, draft, at, page }));
    } catch {
      // The storage is full. The mark is still in memory, and the page warns before it is closed.
    }
  }

  // One at a time and in order. A refusal holds up only the later saves on its own answer.
  async send() {
    this.onChange();
    if (this.isSending) return;
    this.isSending = true;
    let wait = 0.5;
    for (let entry; (entry = this.nextEntry()); ) {
      if (await this.deliver(entry)) continue;
      await new Promise((resume) => setTimeout(resume, wait * 1000));
      wait = Math.min(2 * wait, LONGEST_WAIT_SECONDS);
    }
    this.isSending = false;
  }

  nextEntry() {
    const heldUp = new Set(this.refused.map((entry) => entry.save.answer));
    return this.entries.find((entry) => !heldUp.has(entry.save.answer));
  }

  async deliver(entry) {
    let reply;
    try {
      reply = await request(this.address, entry.save);
    } catch (error) {
      const isRefused = [400, 404, 409, 413].includes(error.status);
      this.failure = isRefused ? null : error;
      if (isRefused) entry.refusal = { error: error.message, ...error.body };
      this.onChange();
      if (isRefused) this.onRefused(entry);
      return isRefused;
    }
    this.failure = null;
    // A later save on this answer was made knowing this one, but not any that somebody else has put on top.
    if (reply.card.lastMark === entry.save.id) {
      for (const later of this.of(entry.save.answer)) {
        later.save.seen = reply.card.state;
        this.store(later);
      }
    }
    this.drop([entry]);
    this.onSaved(entry, reply);
    return true;
  }
}
