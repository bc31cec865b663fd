// The reader's game: the control that holds it, and how it goes from page to page. Python works out what it means.
import range from "bingo-kit/range.js";
import { ARRIVED } from "./chapters.js";
import { makeDraggable } from "./drag-numbers.js";

const KEY = "exact-bingo/tab/game";
const { dataset } = document.documentElement;
/** @type {{draws: number, balls: number, pays: string, follows: boolean}} The book's own game, and this page's part. */
let book = JSON.parse(document.currentScript?.dataset.book ?? "");
/** @typedef {{draws: number, pays: string}} Game The pays are as Python writes them, and empty for the book's. */
/** @type {Game} */
let game = { draws: book.draws, pays: "" };
const problems = { draws: "", pays: "" };

const bar = Object.assign(document.createElement("aside"), { className: "readers-game" });
bar.setAttribute("aria-label", "Your game");
bar.innerHTML = `<p role="status"></p>
  <label class="readers-pays" hidden>Your pays, by lines <input class="bingo-input" autocomplete="off" spellcheck="false"></label>
  <div class="readers-line">
    <b role="status"></b><div class="bingo-slider"></div>
    <button type="button" name="pays" aria-expanded="false">Pays</button>
    <button type="button" name="book" aria-label="Back to the book’s game" title="Back to the book’s game">↺</button>
  </div>`;
const part = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (bar.querySelector(selector));
const [complaint, paysLabel, paysField, name] = ["p", "label", "label input", "b"].map(part);
const [slider, paysButton, reset] = [".bingo-slider", "[name=pays]", "[name=book]"].map(part);
const printed = Object.assign(document.createElement("p"), { className: "readers-note" });

/**
 * The number of draws that some text gives, if any. Otherwise the reader is told, and the game stays as it is.
 * @param {string | number} typed
 */
function drawsIn(typed) {
  const text = String(typed).normalize("NFKC").trim();
  const valid = /^\d+$/.test(text) && Number(text) <= book.balls;
  problems.draws = valid ? "" : `“${text.slice(0, 20)}” balls cannot be drawn; give a whole number from 0 to ${book.balls}.`;
  return valid ? Number(text) : game.draws;
}

/** The address wins the first time that it is visited. After that the tab's own memory is newer. */
function recall() {
  const query = new URLSearchParams(location.search);
  let kept;
  try {
    kept = JSON.parse(sessionStorage.getItem(KEY) ?? "");
  } catch {
    kept = undefined; // Nothing is kept, or storage is switched off.
  }
  const linked = (query.has("draws") || query.has("pays")) && !(kept && history.state?.bingoGame);
  const found = linked ? { draws: query.get("draws") ?? book.draws, pays: query.get("pays") } : (kept ?? game);
  change({ draws: drawsIn(found.draws), pays: String(found.pays ?? "") });
}

let addressing = 0;
function address() {
  const url = new URL(location.href);
  const wanted = { draws: game.draws === book.draws ? "" : String(game.draws), pays: game.pays };
  for (const [key, value] of Object.entries(wanted)) {
    if (value) url.searchParams.set(key, value);
    else if (url.searchParams.has(key)) url.searchParams.delete(key);
  }
  history.replaceState({ ...history.state, bingoGame: true }, "", url);
}

/** @param {Partial<Game>} changes */
function change(changes) {
  game = { ...game, ...changes };
  const [text, own] = [`${game.draws}|${game.pays}`, game.draws !== book.draws || game.pays !== ""];
  try {
    sessionStorage.setItem(KEY, JSON.stringify(game));
  } catch {
    // The address still carries it through a reload.
  }
  // Safari allows only so many changes of address a minute.
  clearTimeout(addressing);
  addressing = window.setTimeout(address, 200);
  document.documentElement.toggleAttribute("data-own", own);
  // Until the game first changes, the page is right as it was built, and nothing need be told.
  if (book.follows && text !== dataset.game && (own || dataset.game)) {
    Object.assign(dataset, { game: text, behind: "" });
    dispatchEvent(new Event("bingo-game"));
  }
  show();
}

let redrawSlider = () => {};
function show() {
  const own = "own" in dataset;
  const described = `${game.draws} of ${book.balls} balls, paying ${game.pays || book.pays}`;
  const elsewhere = `This page does not follow your game (${game.draws} balls${game.pays ? ", own pays" : ""}).`;
  const title = book.follows ? (own ? "Your game" : "Book’s game") : elsewhere;
  if (name.textContent !== title) name.textContent = title;
  const problem = `${problems.draws} ${problems.pays}`.trim();
  if (complaint.textContent !== problem) complaint.textContent = problem;
  printed.textContent = `Worked for ${own ? "the reader’s own" : "the book’s"} game: ${described}. Exercises keep their own numbers.`;
  bar.hidden = !book.follows && !own;
  slider.hidden = paysButton.hidden = !book.follows;
  // It keeps its room, so that the slider does not shrink under the reader's finger.
  reset.style.visibility = own ? "" : "hidden";
  paysButton.classList.toggle("is-own", game.pays !== "");
  paysField.setAttribute("aria-invalid", String(Boolean(problems.pays)));
  // Pays that Python has refused, or has yet to read, stay as they were typed.
  if (document.activeElement !== paysField && !problems.pays && dataset.typedPays === undefined) {
    paysField.value = game.pays || book.pays;
  }
  for (const number of book.follows ? document.querySelectorAll(".bingo-draws") : []) {
    if (number.textContent !== String(game.draws)) number.textContent = String(game.draws);
    number.setAttribute("aria-valuenow", String(game.draws));
  }
  redrawSlider();
}

const setDraws = (/** @type {string | number} */ typed) => change({ draws: drawsIn(typed) });

/** @param {Game} other */
function replace(other) {
  Object.assign(problems, { draws: "", pays: "" });
  delete dataset.typedPays;
  change(other);
}

function build() {
  const traits = { description: "Your draws", min: 0, max: book.balls, stops: [], invalid: false };
  const model = {
    get: (/** @type {keyof typeof traits | "value"} */ trait) => (trait === "value" ? game.draws : traits[trait]),
    set: (/** @type {string} */ _trait, /** @type {string | number} */ value) => setDraws(value),
    on: (/** @type {string} */ _event, /** @type {() => void} */ draw) => (redrawSlider = draw),
    save_changes() {},
  };
  range.render({ model, el: slider });
  paysButton.addEventListener("click", () => {
    paysLabel.hidden = !paysLabel.hidden;
    paysButton.setAttribute("aria-expanded", String(!paysLabel.hidden));
    if (!paysLabel.hidden) paysField.focus();
  });
  paysField.addEventListener("input", () => {
    dataset.typedPays = paysField.value;
    dispatchEvent(new Event("bingo-pays"));
  });
  reset.addEventListener("click", () => {
    slider.querySelector("input")?.focus();
    replace({ draws: book.draws, pays: "" });
  });
  document.body.append(bar);
  joinChapter();
}

function joinChapter() {
  if (book.follows) {
    document.querySelector("article h1")?.after(printed);
    makeDraggable(book.balls, () => game.draws, setDraws);
  }
  show();
}

addEventListener("bingo-followed", (/** @type {any} */ { detail }) => {
  // Python has read either pays that are being typed, or those of the game, which a link may have spoilt.
  const [typing, current] = [detail.game === undefined, detail.game === dataset.game];
  if (!typing && current) delete dataset.behind;
  if (typing ? detail.typed !== dataset.typedPays : !(current && detail.problem)) return;
  if (typing) delete dataset.typedPays;
  problems.pays = detail.problem ? `${detail.problem} These pays are not in use.` : "";
  if (!typing) [paysField.value, paysLabel.hidden] = [detail.typed, false];
  change({ pays: detail.pays ?? (typing ? game.pays : "") });
});
addEventListener("bingo-adopt", (/** @type {any} */ { detail }) => replace(detail));
addEventListener("pageshow", ({ persisted }) => persisted && recall());
addEventListener("hashchange", address);
// The next chapter comes as it was built, whatever the last had been told.
addEventListener(ARRIVED, (/** @type {any} */ { detail }) => {
  book = JSON.parse(detail.querySelector("script[data-book]").dataset.book);
  for (const name of ["game", "behind", "refilled", "typedPays"]) delete dataset[name];
  Object.assign(problems, { draws: "", pays: "" });
  printed.remove();
  paysLabel.hidden = true;
  paysButton.setAttribute("aria-expanded", "false");
  document.documentElement.toggleAttribute("data-follows-reader", book.follows);
  recall();
  joinChapter();
});

document.documentElement.toggleAttribute("data-follows-reader", book.follows);
recall();
addEventListener("DOMContentLoaded", build);
