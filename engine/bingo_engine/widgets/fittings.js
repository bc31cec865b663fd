// The stock controls leave their labels unconnected, so a screen reader could not name them.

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
function fit(panel) {
  for (const slider of panel.querySelectorAll(".widget-slider")) {
    const name = slider.querySelector(".widget-label")?.textContent ?? "";
    const handle = slider.querySelector(".noUi-handle");
    put(handle, "aria-label", name);
    // A stepped slider's own value is only the number of its step.
    put(handle, "aria-valuetext", slider.querySelector(".widget-readout")?.textContent ?? "");
    const readout = slider.querySelector(".widget-readout[contenteditable=true]");
    put(readout, "role", "textbox");
    put(readout, "aria-label", "Type a value");
    put(readout, "inputmode", "numeric");
  }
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
  // For the footer's buttons. As :has() rules, these would be matched again at every change to a chart.
  panel.toggleAttribute("data-table", Boolean(panel.querySelector("table:not(.bingo-hidden *)")));
  panel.toggleAttribute("data-chart", Boolean(panel.querySelector(".bingo-plot:not(.bingo-hidden)")));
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
  const voice = Object.assign(document.createElement("p"), { className: "bingo-unseen", role: "status" });
  /** @type {Set<Element>} */
  const changed = new Set();
  let [timer, asked] = [0, false];

  const told = () => [...changed].some((part) => part.matches("[role=status]") && part.textContent?.trim());
  const speak = () => {
    if (panel.closest("[data-pending]")) return void (timer = window.setTimeout(speak, QUIET_MS));
    const parts = told() ? [] : [...changed].filter((part) => part.checkVisibility());
    changed.clear();
    if (!parts.length) return;
    const [figures, chart, table] = [".bingo-headline", ".bingo-plot [role=img]", "caption"].map((selector) =>
      parts.map((part) => /** @type {HTMLElement | null} */ (part.querySelector(selector))).find(Boolean),
    );
    voice.textContent = `Updated: ${figures?.innerText ?? chart?.ariaLabel ?? table?.textContent ?? "the results."}`;
  };
  const watcher = new MutationObserver((records) => {
    for (const { target, type, oldValue } of asked ? records.filter((record) => !insideChart(record)) : []) {
      if (type === "attributes" && /** @type {Element} */ (target).ariaLabel === oldValue) continue;
      const part = (target instanceof Element ? target : null)?.closest("[role=status], .bingo-output, .bingo-board");
      // A chart is also redrawn when only its size has changed.
      if (!part || part === voice || (type === "childList" && part.matches(".bingo-plot"))) continue;
      changed.add(part);
      voice.textContent = "";
      clearTimeout(timer);
      timer = window.setTimeout(speak, QUIET_MS);
    }
  });
  watcher.observe(panel, { childList: true, subtree: true, attributeFilter: ["aria-label"], attributeOldValue: true });
  const ask = () => {
    asked = true; // A panel that is only being drawn is no news.
    if (told()) changed.clear();
  };
  for (const use of ["keydown", "pointerdown", "click", "change"]) panel.addEventListener(use, ask, true);
  return { voice, stop: () => watcher.disconnect() };
}

/** @param {{el: HTMLElement}} view */
function render({ el }) {
  /** @type {Element | null} */
  let panel = null;
  let frame = 0;
  /** @type {ReturnType<typeof narrator> | undefined} */
  let narration;
  const changes = new MutationObserver((records) => panel && !records.every(insideChart) && fit(panel));
  // A view is rendered before it is put in its place.
  const attach = () => {
    panel = el.closest(".bingo-panel");
    if (!panel) {
      frame = requestAnimationFrame(attach);
      return;
    }
    fit(panel);
    narration = narrator(panel);
    el.append(narration.voice);
    changes.observe(panel, { childList: true, subtree: true, attributeFilter: ["class"] });
  };
  attach();
  return () => {
    cancelAnimationFrame(frame);
    changes.disconnect();
    narration?.stop();
  };
}

export default { render };
