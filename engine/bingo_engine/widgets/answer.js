// Progress is kept in this browser alone, an entry for each question so that tabs cannot overwrite each other.
const KEY = "exact-bingo/progress/1/";
/** @type {Record<string, string>} */
const SIGNS = { right: "✓", close: "≈", wrong: "✗", unreadable: "?" };

/** @param {string} name */
function timesSolved(name) {
  try {
    const { solved } = JSON.parse(localStorage.getItem(KEY + name) ?? "{}");
    return Number.isSafeInteger(solved) && solved > 0 ? solved : 0;
  } catch {
    return 0; // Storage is switched off, or the entry is damaged.
  }
}

/**
 * @param {string} name
 * @param {number} solved
 */
function remember(name, solved) {
  try {
    localStorage.setItem(KEY + name, JSON.stringify({ solved }));
    return true;
  } catch {
    return false;
  }
}

/**
 * Puts the new numbers into the question that the box stands in, and folds its hint and solution away.
 * @param {Element} question
 * @param {{ask: string, hint: string, solution: string}} texts
 */
function refill(question, { ask, hint, solution }) {
  const places = [...question.querySelectorAll(".ask, .sd-summary-content")];
  [ask, hint, solution].forEach((html, i) => (places[i].innerHTML = html));
  for (const fold of question.querySelectorAll("details")) fold.open = false;
  globalThis.typeset?.(places.flatMap((place) => [...place.querySelectorAll(".math")]));
}

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  el.innerHTML = `<form>
      <input type="text" aria-label="Your answer" autocomplete="off" autocapitalize="off" spellcheck="false">
      <button type="submit">Check</button>
      <button type="button">Another one</button>
      <span class="answer-progress"></span>
    </form>
    <p role="status"></p>`;
  const [form, input, another, progress, reply] = ["form", "input", "[type=button]", "span", "p"].map(
    (selector) => /** @type {HTMLInputElement} */ (el.querySelector(selector)),
  );
  const name = model.get("name");
  let counted = false;
  const showProgress = (/** @type {number} */ solved) => {
    progress.textContent = solved ? `✓ Solved${solved > 1 ? ` ${solved} times` : ""}` : "";
  };
  const say = (verdict = "", text = "") => {
    reply.dataset.verdict = verdict;
    reply.textContent = text;
  };

  input.placeholder = `Such as ${model.get("example")}`;
  input.addEventListener("input", () => say());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    model.send({ answer: input.value });
  });
  another.addEventListener("click", () => model.send({}));
  // With nothing to typeset, this fetches the typesetter in good time.
  another.addEventListener("pointerenter", () => globalThis.typeset?.([]), { once: true });
  model.on("msg:custom", ({ mark, texts }) => {
    const question = el.closest(".exercise, .quick-check");
    if (texts && question) {
      refill(question, texts);
      input.value = "";
      counted = false;
      say("", "The question has new numbers.");
    } else if (mark) {
      say(mark.verdict, `${SIGNS[mark.verdict]} ${mark.comment}`);
      if (mark.verdict !== "right" || counted) return;
      counted = true;
      const solved = timesSolved(name) + 1;
      if (remember(name, solved)) showProgress(solved);
    }
  });
  showProgress(timesSolved(name));
}

export default { render };
