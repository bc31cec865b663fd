// The foot of a panel. Python answers each button; this copies the link, or hands the file to the browser.
import { download } from "./download.js";
import { embedding, isEmbedded } from "./embedding.js";
import { fillScreen } from "./fullscreen.js";
import { indexOf } from "./places.js";
import { showWork } from "./working.js";

const LABELS = {
  link: "Copy link",
  reset: "Reset",
  full: "Full screen",
  more: "More",
  adopt: "Make this my game",
  earlier: "Bring back what was here",
  embed: "Embed",
  table: "Table as CSV",
  chart: "Chart as image",
  vector: "Chart as SVG",
  cards: "Card as SVG",
};
/** In a narrow panel these wait behind "More". */
const FOLDED = ["embed", "table", "chart", "vector", "cards"];

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  const panel = () => /** @type {HTMLElement} */ (el.closest(".bingo-panel"));
  const news = document.createElement("p");
  news.setAttribute("aria-live", "polite");
  const byHand = Object.assign(document.createElement("input"), { className: "bingo-input", readOnly: true });
  byHand.addEventListener("focus", () => byHand.select());

  const say = (text = "", problem = false) => {
    if (!text && !news.textContent) return;
    Object.assign(news, { textContent: text, className: problem ? "bingo-problem" : "" });
    byHand.remove();
  };

  /**
   * @param {string} what
   * @param {string} text
   * @param {string} advice
   */
  const copy = async (what, text, advice = "") => {
    const typed = panel().querySelector(".bingo-field") ? " It includes all that has been typed here." : "";
    try {
      await navigator.clipboard.writeText(text);
      say(`${what} copied.${advice}${typed}`);
      if (what === "Link") return;
    } catch {
      say(`Copy this ${what === "Link" ? "link" : what}.${advice}${typed}`);
    }
    byHand.setAttribute("aria-label", what);
    el.appendChild(Object.assign(byHand, { value: text })).focus();
  };

  /** @param {string} text */
  const openPage = (text) => {
    const href = URL.createObjectURL(new Blob([text], { type: "text/html" }));
    if (open(href)) return;
    // A browser may block a tab that opens a while after the click.
    say("The new tab was blocked. ");
    news.appendChild(Object.assign(document.createElement("a"), { href, target: "_blank", text: "Open the page" })).focus();
  };

  /** @param {{file: string}} wanted */
  const picture = (wanted) => {
    const receive = (/** @type {Promise<Blob>} */ drawn) =>
      drawn.then(
        (blob) => say(download(wanted.file, blob)),
        () => say("The chart is not drawn yet; try again when it is.", true),
      );
    panel().querySelector(".bingo-plot")?.dispatchEvent(new CustomEvent("bingo-picture", { detail: { ...wanted, receive } }));
  };

  /** @type {(() => void) | undefined} */
  let leave;
  /** @type {Record<string, () => void>} What needs no Python. */
  const own = {
    full() {
      if (leave) return leave();
      buttons.full.textContent = "Leave full screen";
      leave = fillScreen(panel(), () => {
        [leave, buttons.full.textContent] = [undefined, LABELS.full];
        buttons.full.focus({ preventScroll: true });
      });
    },
    more: () => buttons.more.setAttribute("aria-expanded", String(el.classList.toggle("is-open"))),
  };
  // An embedded panel's defaults are those of its address.
  if (isEmbedded() && location.hash) own.reset = () => dispatchEvent(new Event("hashchange"));

  const buttons = Object.fromEntries(
    Object.entries(LABELS).map(([ask, textContent]) => {
      const button = Object.assign(document.createElement("button"), { type: "button", name: ask, textContent });
      button.classList.toggle("is-folded", FOLDED.includes(ask));
      button.addEventListener("click", own[ask] ?? (() => model.send({ ask, index: Math.max(0, indexOf(el)) })));
      return [ask, button];
    }),
  );
  buttons.more.setAttribute("aria-expanded", "false");
  const offer = () => {
    const offers = ["full", ...model.get("offers")];
    if (FOLDED.some((ask) => offers.includes(ask))) offers.push("more");
    for (const [ask, button] of Object.entries(buttons)) button.hidden = !offers.includes(ask);
  };
  el.append(...Object.values(buttons), news);
  showWork(model, el);
  offer();
  model.on("change:offers", offer);

  model.on("msg:custom", (answer) => {
    const { link, embed, note, problem, file, text, opens, caption, adopt, linked } = answer;
    if (adopt) dispatchEvent(new CustomEvent("bingo-adopt", { detail: adopt }));
    if (link) copy("Link", `${location.href.split("#")[0]}#${link}`);
    else if (embed) copy("HTML", ...embedding(panel(), embed));
    else if (opens) openPage(text);
    else if (caption) picture(answer);
    else if (file) say(download(file, new Blob([text], { type: "application/octet-stream" })));
    else if (!(linked && isEmbedded())) say(problem ?? note, Boolean(problem));
  });

  // What was said is about the settings of that moment.
  const outdate = (/** @type {Event} */ { type, target }) => {
    const used = target instanceof Element && (type === "input" ? target : target.closest("button"));
    if (used && panel()?.contains(used)) say();
  };
  const life = new AbortController();
  for (const use of ["input", "click"]) document.addEventListener(use, outdate, { capture: true, signal: life.signal });
  return () => {
    leave?.();
    life.abort();
  };
}

export default { render };
