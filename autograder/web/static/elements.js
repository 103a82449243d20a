// Small helpers for building a page. Only HTML that the server has cleaned goes through `html`.

import { request } from "./site.js";

export const byId = (id) => document.getElementById(id);
export const number = (value) => String(Math.round(value * 100) / 100);
export const signed = (value) => (value > 0 ? "+" : "") + number(value).replace("-", "−");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

// A number as typed, with either decimal mark, or else NaN. A browser's own number box drops a comma, so 1,5 is 15.
export function readNumber(typed) {
  const plain = typed.normalize("NFKC").trim().replace(",", ".").replace("−", "-");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

export function element(tag, { html, ...properties } = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  if (html !== undefined) made.innerHTML = html;
  made.append(...children);
  return made;
}

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Returns a function that shows a comment as its student will see it. Plain text needs no preview.
export function previewer(address, box) {
  let timer, latest;
  return (text) => {
    clearTimeout(timer);
    latest = text;
    if (!/[$*_`<\\[#|&~]|^\s*(-|\d+\.) /m.test(text)) {
      box.hidden = true;
      return;
    }
    timer = setTimeout(async () => {
      const reply = await request(address, { text }).catch(() => null);
      if (text !== latest) return;
      box.hidden = !reply;
      box.innerHTML = reply?.html ?? "";
    }, 200);
  };
}
