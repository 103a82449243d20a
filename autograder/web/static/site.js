// What the site's pages share. The content security policy allows no inline script or style.

export class RequestError extends Error {
  constructor(status, body) {
    super(body.error ?? `The site answered with status ${status}.`);
    this.status = status; // 0 where no answer came
    this.body = body;
  }
}

// GET, or POST where there is a body: an object, or FormData. Resolves to the JSON of the answer.
export async function request(url, body, { seconds = 30, keepalive = false } = {}) {
  const headers = { Accept: "application/json" };
  const options = { headers, keepalive, signal: AbortSignal.timeout(seconds * 1000) };
  if (body !== undefined) {
    options.method = "POST";
    headers["X-CSRFToken"] = document.querySelector("meta[name=csrf-token]").content;
    if (body instanceof FormData) {
      options.body = body;
    } else {
      headers["Content-Type"] = "application/json";
      options.body = JSON.stringify(body);
    }
  }
  let response, text;
  try {
    response = await fetch(url, options);
    text = await response.text();
  } catch {
    throw new RequestError(0, { error: "The site cannot be reached." });
  }
  // A proxy's error page, or a captive portal's, is not JSON.
  const isJson = response.headers.get("Content-Type")?.includes("json");
  if (!isJson) throw new RequestError(response.ok ? 0 : response.status, {});
  if (!response.ok) throw new RequestError(response.status, JSON.parse(text));
  return JSON.parse(text);
}

// Gives the parts of a `.bar` their widths.
export function growBars(root = document) {
  for (const part of root.querySelectorAll("[data-grow]")) part.style.flexGrow = part.dataset.grow;
}

growBars();
document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
