import { byId, previewer } from "./elements.js";

const form = document.querySelector("form[data-preview]");
const comment = form.elements.comment;
const preview = previewer(form.dataset.preview, byId("preview"));

preview(comment.value);
comment.addEventListener("input", () => preview(comment.value));
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
