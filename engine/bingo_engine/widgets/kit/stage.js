// Fits a panel to the screen while an ancestor has the class is-staged. stage.css has the look; this measures.

/** Groups that open out, so that their parts can go to either side. */
const OPENED = ".bingo-body, .bingo-when, .bingo-wide-card, .bingo-beside, .bingo-stack";
const INPUTS = "button, select, textarea, input:not(.bingo-rounded input)";

/** @param {Element} block @param {string} selector */
const holds = (block, selector) => block.matches(selector) || Boolean(block.querySelector(selector));

/** @type {((block: Element, all: Element[]) => boolean)[]} The main picture is the first to pass the earliest test. */
const PICTURES = [
  (block, all) => all.every((other) => other.matches(".bingo-board") === (other === block)),
  (block) => holds(block, ".bingo-plot"),
  (block) => block.matches(".bingo-beside > :first-child"),
  (block) => block.matches(".bingo-output, .bingo-duel") && holds(block, ".bingo-card, .bingo-paper, iframe"),
  (block) => block.matches(".bingo-output:not(.bingo-announce)") && holds(block, "table"),
];

/**
 * @param {Element} group
 * @returns {HTMLElement[]}
 */
function blocksOf(group) {
  const parts = /** @type {HTMLElement[]} */ ([...group.children]);
  const shown = parts.filter((part) => !part.matches(".bingo-hidden, .bingo-empty:not(.bingo-announce)"));
  return shown.flatMap((part) => (part.matches(OPENED) ? blocksOf(part) : [part]));
}

/**
 * Sets the largest whole value that fits, or else the least, and returns that value or 0.
 * @param {(value: number) => void} set
 * @param {() => boolean} fits
 * @param {number} least
 * @param {number} most
 */
function largest(set, fits, least, most) {
  let [good, bad] = [least - 1, most + 1];
  for (let value = most; bad - good > 1; value = Math.floor((good + bad) / 2)) {
    set(value);
    if (fits()) good = value;
    else bad = value;
  }
  set(Math.max(good, least));
  return good < least ? 0 : good;
}

/** @param {HTMLElement} element @param {string} name */
const setter = (element, name) => (/** @type {number} */ pixels) => element.style.setProperty(name, `${pixels}px`);

/** @param {Element} box */
const isWhole = (box) =>
  box.scrollHeight <= box.clientHeight + 1 &&
  [box, ...box.querySelectorAll(".bingo-scroll")].every((part) => part.scrollWidth <= part.clientWidth + 1);

/**
 * @typedef {{least: number, fair: number, roomy: number}} Sizes Of a rem, in pixels.
 * @typedef {{picture?: HTMLElement, above?: HTMLElement, unit: number, reserved: number}} Plan
 */

/**
 * @param {HTMLElement} panel
 * @returns {Sizes}
 */
function sizesFor(panel) {
  const roomy = Math.min(panel.clientWidth / 46, panel.clientHeight / 26);
  const share = (/** @type {number} */ part) => Math.max(16, Math.floor(roomy * part));
  return { least: share(0.66), fair: share(0.78), roomy: share(1) };
}

/**
 * Sizes all that stands beside the picture. With an `earlier` plan it only shrinks, so as not to jump about in use.
 * @param {HTMLElement} panel
 * @param {HTMLElement} body
 * @param {HTMLElement} picture
 * @param {Plan} [earlier]
 * @returns {Plan}
 */
function fitControls(panel, body, picture, earlier) {
  const { least, fair, roomy } = sizesFor(panel);
  const blocks = blocksOf(body).filter((block) => block !== picture);
  const result = blocks.find((block) => block.matches(".bingo-announce"));
  const used = blocks.filter((block) => block === result || holds(block, INPUTS));
  // Working goes last, where it may have to be scrolled to.
  for (const block of blocks) {
    if (!used.includes(block) && holds(block, "table, .bingo-plot, .bingo-card, details")) block.dataset.stage = "last";
  }
  const needed = blocks.filter((block) => used.includes(block) || block.matches(".bingo-plot"));
  const most = earlier?.unit ?? roomy;
  const size = (/** @type {HTMLElement[]} */ parts, /** @type {number} */ floor, more = () => true) => {
    const shows = (/** @type {Element} */ part) => part.getBoundingClientRect().bottom <= body.getBoundingClientRect().bottom;
    const fits = () => body.scrollWidth <= body.clientWidth + 1 && parts.every(shows) && more();
    return largest(setter(panel, "--bingo-rem"), fits, Math.min(floor, most), most);
  };

  const unit = earlier?.above ? 0 : size(blocks, fair) || size(needed, earlier || !result ? least : fair);
  if (unit || !result) return { picture, unit: unit || least, reserved: 0 };
  // The controls need their whole side, so the result stands above the picture.
  result.dataset.stage = "above";
  const rest = needed.filter((block) => block !== result);
  const smaller = size(rest, least, () => result.offsetHeight < panel.clientHeight * 0.3);
  const reserved = Math.max(earlier?.reserved ?? 0, result.offsetHeight + least / 2);
  setter(panel, "--bingo-above")(reserved);
  return { picture, above: result, unit: smaller || least, reserved };
}

/**
 * Returns the size of the picture's own rem, or 0 if it has to scroll. A chart fits itself.
 * @param {HTMLElement} picture
 * @param {number} unit The panel's.
 * @param {number} roomy
 */
function fitPicture(picture, unit, roomy) {
  if (holds(picture, ".bingo-plot")) return unit;
  const card = holds(picture, ".bingo-card, .bingo-paper") && !holds(picture, ".bingo-gallery");
  if (card || (holds(picture, "svg") && !holds(picture, ".bingo-gallery, button svg") && !isWhole(picture))) {
    // A drawing keeps its shape, so it is made shorter by being made narrower.
    const room = picture.offsetWidth;
    const narrow = (/** @type {number} */ kept) => setter(picture, "--bingo-inset")((room - kept) / 2);
    largest(narrow, () => picture.scrollHeight <= picture.clientHeight, Math.floor(room / 3), room);
    return unit;
  }
  const most = Math.floor(roomy * (picture.matches(".bingo-board") ? 1.4 : 1));
  return largest(setter(picture, "--bingo-rem"), () => isWhole(picture), 16, most);
}

/**
 * @param {HTMLElement} panel
 * @param {HTMLElement} body
 * @param {Plan} [last]
 * @returns {Plan}
 */
function layOut(panel, body, last) {
  const [blocks, { least, fair, roomy }] = [blocksOf(body), sizesFor(panel)];
  const wide = panel.clientWidth >= 640 && panel.clientWidth > panel.clientHeight;
  const found = PICTURES.map((test) => blocks.find((block) => wide && test(block, blocks))).find(Boolean);
  // Half a number blanks the picture, and the field that is being typed in must stay where it is.
  const picture = (holds(body, ".bingo-announce .bingo-problem") && last?.picture) || found;
  const earlier = picture === last?.picture ? last : undefined;
  panel.dataset.stage = picture ? "split" : "whole";
  if (!picture) {
    // The caller sizes its own type, and needs the room that larger buttons would take.
    const brief = wide && blocks.length <= 3 && !holds(body, ".bingo-stage");
    const most = holds(body, ".bingo-desk") ? least : Math.floor(roomy * (brief ? 1.5 : 1));
    const unit = largest(setter(panel, "--bingo-rem"), () => isWhole(body), least, earlier?.unit ?? most);
    return { unit: unit || least, reserved: 0 };
  }
  picture.dataset.stage = "picture";
  const plan = fitControls(panel, body, picture, earlier);
  const own = fitPicture(picture, plan.unit, roomy);
  if (own >= fair || plan.unit < roomy || blocks.length > 3 || !holds(picture, "table")) return plan;
  // A wide table takes room from a few controls.
  panel.style.setProperty("--bingo-share", "26fr");
  const squeezed = fitControls(panel, body, picture, earlier);
  fitPicture(picture, squeezed.unit, roomy);
  return { ...squeezed, unit: plan.unit };
}

/**
 * @param {HTMLElement} panel
 * @param {AbortSignal} signal
 */
export function stage(panel, signal) {
  const body = /** @type {HTMLElement} */ (panel.querySelector(".bingo-body"));
  /** @type {Plan | undefined} */
  let plan;

  /** @param {boolean} afresh */
  const arrange = (afresh) => {
    const staged = panel.closest(".is-staged") && panel.clientHeight;
    if (!staged && !plan) return;
    const scrolled = [body, plan?.picture ?? body].map((box) => ({ box, top: box.scrollTop }));
    for (const part of [panel, .../** @type {NodeListOf<HTMLElement>} */ (panel.querySelectorAll("[data-stage]"))]) {
      part.removeAttribute("data-stage");
      for (const name of ["rem", "above", "inset", "share"]) part.style.removeProperty(`--bingo-${name}`);
    }
    body.scrollTop = 0;
    plan = staged ? layOut(panel, body, afresh ? undefined : plan) : undefined;
    for (const { box, top } of scrolled) box.scrollTop = top;
  };

  let [timer, held] = [0, false];
  const soon = () => {
    clearTimeout(timer);
    if (plan) timer = window.setTimeout(() => (held ? soon() : arrange(false)), 150);
  };
  const resized = new ResizeObserver(() => arrange(true));
  resized.observe(panel, { box: "border-box" });
  const changed = new MutationObserver((records) => {
    if (plan && records.some(({ target }) => !target.parentElement?.closest(".bingo-plot"))) soon();
  });
  changed.observe(body, { childList: true, characterData: true, subtree: true, attributeFilter: ["class"] });
  // A slider must not change its size under the finger.
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(type, () => (held = type === "pointerdown"), { capture: true, signal });
  }
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    resized.disconnect();
    changed.disconnect();
  });
}
