// What the stock widgets leave undone: states for a screen reader, open folds, and fields that hold still.

/**
 * Setting an attribute has the browser work out styles again, even if its value is the same.
 * @param {Element | null} element
 * @param {string} name
 * @param {string} value
 */
function put(element, name, value) {
  if (element?.getAttribute(name) !== value) element?.setAttribute(name, value);
}

/** @param {Element} panel */
function describe(panel) {
  for (const toggle of panel.querySelectorAll(".widget-toggle-button")) {
    put(toggle, "aria-pressed", String(toggle.classList.contains("mod-active")));
  }
  for (const field of panel.querySelectorAll(".widget-text, .widget-textarea")) {
    const input = field.querySelector("input, textarea");
    put(input, "aria-invalid", String(field.classList.contains("bingo-invalid")));
    // A seed must not be "corrected", remembered, or sent off to a spelling service.
    for (const help of ["autocomplete", "autocapitalize", "autocorrect"]) put(input, help, "off");
    put(input, "spellcheck", "false");
  }
  for (const bar of panel.querySelectorAll(".bingo-progress")) put(bar, "aria-hidden", "true");
  for (const results of panel.querySelectorAll(".bingo-announce")) put(results, "role", "status");
}

/** @param {MutationRecord} record */
const insideChart = ({ target }) => Boolean(target.parentElement?.closest(".js-plotly-plot"));

/** Long enough for all the parts of one answer to arrive. */
const QUIET_MS = 250;

/**
 * Says which chart or table has changed, when the panel's own announcement has nothing new to tell.
 * @param {Element} panel
 */
function narrator(panel) {
  const voice = Object.assign(document.createElement("p"), { className: "bingo-unseen" });
  voice.setAttribute("role", "status");
  /** @type {Set<Element>} */
  const changed = new Set();
  let [timer, asked] = [0, false];

  const told = () => [...changed].some((part) => part.matches("[role=status]") && part.textContent?.trim());
  const speak = () => {
    if (panel.closest("[data-pending]")) return void (timer = window.setTimeout(speak, QUIET_MS));
    const parts = told() ? [] : [...changed].filter((part) => part.getClientRects().length || part.matches(".bingo-output.bingo-empty"));
    changed.clear();
    if (!parts.length) return;
    const [figures, chart, table] = [".bingo-headline", ".bingo-plot [role=img]", "caption"].map((selector) =>
      parts.map((part) => /** @type {HTMLElement | null} */ (part.querySelector(selector))).find(Boolean),
    );
    const label = chart?.getAttribute("aria-label");
    voice.textContent = `Updated: ${figures?.innerText ?? label ?? table?.textContent ?? "the results."}`;
  };
  const watcher = new MutationObserver((records) => {
    for (const { target, type, oldValue } of asked ? records.filter((record) => !insideChart(record)) : []) {
      if (type === "attributes" && /** @type {Element} */ (target).getAttribute("aria-label") === oldValue) continue;
      const part = (target instanceof Element ? target : target.parentElement)?.closest("[role=status], .bingo-output, .bingo-board");
      // A chart is also redrawn when only its size has changed.
      if (!part || part === voice || (type === "childList" && part.matches(".bingo-plot"))) continue;
      changed.add(part);
      voice.textContent = "";
      clearTimeout(timer);
      timer = window.setTimeout(speak, QUIET_MS);
    }
  });
  watcher.observe(panel, { childList: true, characterData: true, subtree: true, attributeFilter: ["aria-label"], attributeOldValue: true });
  const ask = () => {
    asked = true; // A panel that is only being drawn is no news.
    if (told()) changed.clear();
  };
  for (const use of ["keydown", "pointerdown", "click", "change"]) panel.addEventListener(use, ask, true);
  return { voice, stop: () => watcher.disconnect() };
}

/**
 * In a notebook, results are written anew at every change, and a fold in them would shut each time.
 * @param {Element} panel
 */
function keepFolds(panel) {
  /** @type {WeakMap<Element, boolean>} */
  const open = new WeakMap();
  const note = (/** @type {Event} */ { target }) => {
    const place = target instanceof HTMLDetailsElement && target.closest(".bingo-output");
    if (place) open.set(place, target.open);
  };
  panel.addEventListener("toggle", note, true);
  /** @param {MutationRecord[]} records */
  return (records) => {
    for (const fold of records.flatMap((record) => [...record.addedNodes])) {
      if (fold instanceof HTMLDetailsElement) fold.open = open.get(fold.closest(".bingo-output") ?? fold) ?? false;
    }
  };
}

/**
 * Half a number may blank the results above a field, which must not move while the reader types in it.
 * @param {Element} panel
 */
function holdStill(panel) {
  const results = () => /** @type {HTMLElement[]} */ ([...panel.querySelectorAll(".widget-html.bingo-output")]);
  let timer = 0;
  panel.addEventListener("beforeinput", ({ target }) => {
    clearTimeout(timer);
    const above = results().filter((place) => place.compareDocumentPosition(/** @type {Node} */ (target)) === 4);
    const heights = above.map((place) => place.offsetHeight);
    above.forEach((place, i) => (place.style.minHeight = `${heights[i]}px`));
  });
  // Not at once, or the click that took the focus away would miss its button.
  const release = () => results().forEach((place) => place.style.removeProperty("min-height"));
  panel.addEventListener("focusout", () => (timer = window.setTimeout(release, 500)));
}

/**
 * In a row of the style `entry`, Enter in the field presses the button beside it.
 * @param {Element} panel
 */
function enterPresses(panel) {
  panel.addEventListener("keydown", (event) => {
    const { key, isComposing, target } = /** @type {KeyboardEvent} */ (event);
    if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
    target.closest(".bingo-entry")?.querySelector("button")?.click();
  }, true);
}

/**
 * @param {Element} panel
 * @param {HTMLElement} el
 * @param {AbortSignal} signal
 */
export function fit(panel, el, signal) {
  const [narration, reopen] = [narrator(panel), keepFolds(panel)];
  const changes = new MutationObserver((records) => {
    if (records.every(insideChart)) return;
    reopen(records);
    describe(panel);
  });
  describe(panel);
  holdStill(panel);
  enterPresses(panel);
  el.append(narration.voice);
  changes.observe(panel, { childList: true, subtree: true, attributeFilter: ["class"] });
  signal.addEventListener("abort", () => {
    changes.disconnect();
    narration.stop();
  });
}
