// Adding an item to a rubric, and editing it.

import { byId, counted, element, newId, number, readNumber } from "./elements.js";
import { request } from "./site.js";

function typedPoints(box) {
  const points = readNumber(box.value);
  if (Number.isNaN(points)) throw new Error(`“${box.value}” is not a number of points, such as 1.5 or -0.5.`);
  return points;
}

// `add(item)` sends the item to the site. Returns a function that opens the form.
export function setUpNewItem(add, complain) {
  const form = byId("new-item");
  const { text, points } = form.elements;
  let key = newId(); // kept after a failure, so that a second try adds no second item

  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await add({ key, text: text.value.trim(), points: typedPoints(points) });
    } catch (error) {
      return complain(error);
    }
    document.activeElement.blur();
    form.reset();
    form.hidden = true;
    key = newId();
  };

  return function open() {
    form.hidden = false;
    text.focus();
  };
}

// Nothing is saved until its effect on the scores has been shown.
export function setUpRubricEditor(addresses, onSaved) {
  const dialog = byId("rubric-dialog");
  const form = dialog.querySelector("form");
  const list = form.querySelector(".editor");
  const outcome = form.querySelector(".outcome");
  const { go, guide, cancel } = form.elements;
  let question, previewed;

  function fill(items) {
    list.replaceChildren(...items.map(row));
    forgetPreview();
  }

  function row(item) {
    const made = form.querySelector("template").content.firstElementChild.cloneNode(true);
    made.dataset.key = item.key;
    made.querySelector("input").value = item.points;
    made.querySelector("textarea").value = item.text;
    made.querySelector("button").onclick = () => {
      made.remove();
      forgetPreview();
    };
    return made;
  }

  function forgetPreview() {
    previewed = null;
    go.textContent = "Preview";
    outcome.replaceChildren();
  }

  function typedEdit() {
    const items = [...list.children].map((made) => ({
      key: made.dataset.key,
      text: made.querySelector("textarea").value.trim(),
      points: typedPoints(made.querySelector("input")),
    }));
    return { items, seen: question.rubricState };
  }

  function showPreview(moves) {
    const students = moves.reduce((sum, move) => sum + move.count, 0);
    const shown = (score) => (score === null ? "to be marked again" : number(score));
    const summary = students ? `This changes the score of ${counted(students, "student")}.` : "No score changes.";
    const lines = moves.map(({ before, after, count }) =>
      element("li", {}, element("b", {}, `${shown(before)} → ${shown(after)}`), ` for ${counted(count, "student")}`),
    );
    outcome.replaceChildren(element("div", { className: "notice" }, summary, element("ul", {}, ...lines)));
    go.textContent = students ? `Rescore ${counted(students, "student")}` : "Save";
    go.focus();
  }

  async function submit() {
    const edit = typedEdit();
    if (previewed === JSON.stringify(edit)) {
      onSaved((await request(addresses.rubric, edit)).question);
      dialog.close();
    } else {
      showPreview((await request(addresses.rubricPreview, edit)).moves);
      previewed = JSON.stringify(edit);
    }
  }

  form.oninput = forgetPreview;
  form.onsubmit = (event) => {
    event.preventDefault();
    submit().catch((error) => {
      forgetPreview();
      outcome.append(element("p", { className: "notice none" }, error.message));
      if (error.status === 400) onSaved(null);
    });
  };
  guide.onclick = () => fill(question.guide);
  cancel.onclick = () => dialog.close();

  return function open(current) {
    question = current;
    const plain = (items) => JSON.stringify(items.map(({ key, text, points }) => [key, text, points]));
    guide.hidden = !question.guide.length || plain(question.guide) === plain(question.rubric);
    fill(question.rubric);
    dialog.showModal();
    list.querySelector("input")?.select();
  };
}
