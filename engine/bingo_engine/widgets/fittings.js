// The stock controls leave their labels unconnected, so a screen reader could not name them.

/** @param {Element} panel */
function fit(panel) {
  for (const slider of panel.querySelectorAll(".widget-slider")) {
    const name = slider.querySelector(".widget-label")?.textContent ?? "";
    const handle = slider.querySelector(".noUi-handle");
    handle?.setAttribute("aria-label", name);
    // A stepped slider's own value is only the number of its step.
    handle?.setAttribute("aria-valuetext", slider.querySelector(".widget-readout")?.textContent ?? "");
    const readout = slider.querySelector(".widget-readout[contenteditable=true]");
    readout?.setAttribute("role", "textbox");
    readout?.setAttribute("aria-label", "Type a value");
    readout?.setAttribute("inputmode", "numeric");
  }
  for (const toggle of panel.querySelectorAll(".widget-toggle-button")) {
    toggle.setAttribute("aria-pressed", String(toggle.classList.contains("mod-active")));
  }
  for (const field of panel.querySelectorAll(".widget-text")) {
    const input = field.querySelector("input");
    input?.setAttribute("aria-invalid", String(field.classList.contains("bingo-invalid")));
    // A seed must not be "corrected", remembered, or sent off to a spelling service.
    for (const help of ["autocomplete", "autocapitalize", "autocorrect"]) input?.setAttribute(help, "off");
    input?.setAttribute("spellcheck", "false");
  }
  for (const bar of panel.querySelectorAll(".bingo-progress")) bar.setAttribute("aria-hidden", "true");
  for (const results of panel.querySelectorAll(".bingo-announce")) results.setAttribute("role", "status");
}

/** @param {{el: HTMLElement}} view */
function render({ el }) {
  /** @type {Element | null} */
  let panel = null;
  let frame = 0;
  const changes = new MutationObserver(() => panel && fit(panel));
  // A view is rendered before it is put in its place.
  const attach = () => {
    panel = el.closest(".bingo-panel");
    if (!panel) {
      frame = requestAnimationFrame(attach);
      return;
    }
    fit(panel);
    changes.observe(panel, { childList: true, subtree: true, attributeFilter: ["class"] });
  };
  attach();
  return () => {
    cancelAnimationFrame(frame);
    changes.disconnect();
  };
}

export default { render };
