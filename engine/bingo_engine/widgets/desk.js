// The caller's controls. Python draws what they show; this reports clicks and keys, and fills the screen.
const button = (/** @type {string} */ action, /** @type {string} */ label, kind = "") =>
  `<button type="button" class="jupyter-button ${kind}" data-action="${action}">${label}</button>`;
const field = (/** @type {string} */ name, more = "") =>
  `<input name="${name}" autocomplete="off" autocapitalize="off" spellcheck="false" ${more}>`;

const DESK = `<div tabindex="-1">
  <div class="desk-row desk-aside" data-part="choice"><label>Cards <select name="set"></select></label></div>
  <div class="desk-stage">
    <div class="desk-call" data-region="call" role="status"></div>
    <div class="desk-card" data-region="card"></div>
    <div class="desk-board" data-region="board" data-part="game" role="group" aria-label="Calls" tabindex="0"></div>
  </div>
  <div class="desk-verdict" data-region="verdict" role="status"></div>
  <div class="desk-row">
    ${button("next", "Next call", "mod-primary")} ${button("start", "Start a game", "mod-primary")}
    ${button("answer", "Show answer")} ${button("undo", "Undo")}
    <form data-form="check" data-part="game">
      <label>Card number ${field("card", 'inputmode="numeric"')}</label><button class="jupyter-button">Check</button>
    </form>
    ${button("reveal", "End and reveal")} ${button("again", "New game")}
    <button type="button" class="jupyter-button" data-full>Full screen</button>
    <label data-part="game">Play for <select name="goal"></select></label>
  </div>
  <div class="desk-problem" data-region="problem" role="status"></div>
  <div class="desk-row">${button("confirm", "Yes, end this game")} ${button("cancel", "No, play on")}</div>
  <div data-region="promise"></div>
  <details class="bingo-folded desk-aside" data-part="choice">
    <summary>Verify a revealed secret</summary>
    <form data-form="verify">
      <label>Secret ${field("secret")}</label><label>Commitment ${field("commitment")}</label>
      <button class="jupyter-button">Verify</button>
    </form>
    <div data-region="audit" role="status"></div>
  </details>
</div>`;

/** @type {Record<string, string>} A presenter's clicker sends the page keys. */
const KEYS = { " ": "next", Enter: "next", PageDown: "next", PageUp: "undo", u: "undo", a: "answer" };

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  const desk = el.appendChild(Object.assign(document.createElement("div"), { className: "bingo-desk" }));
  desk.innerHTML = DESK;
  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...desk.querySelectorAll(selector)]);
  const [stage, full] = [all("div")[0], all("[data-full]")[0]];
  const rest = () => stage.focus({ preventScroll: true });
  /** @type {Record<string, string>} */
  const drawn = {};

  const draw = () => {
    const { regions, parts, choices } = model.get("view");
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    for (const place of all("[data-region]")) {
      const name = place.dataset.region ?? "";
      // Markup that is set again would be announced again.
      if (drawn[name] !== regions[name]) place.innerHTML = (drawn[name] = regions[name]) ?? "";
    }
    for (const part of all("[data-action], [data-part]")) {
      part.hidden = !parts.includes(part.dataset.action ?? part.dataset.part);
    }
    const [confirm, cancel] = all("[data-action=confirm], [data-action=cancel]");
    /** @type {HTMLElement} */ (confirm.parentElement).hidden = confirm.hidden;
    for (const select of desk.querySelectorAll("select")) {
      const { labels, chosen } = choices[select.name];
      select.replaceChildren(...labels.map((/** @type {string} */ label) => new Option(label)));
      select.selectedIndex = chosen;
    }
    if (desk.contains(focused) && !cancel.hidden) cancel.focus();
    else if (desk.contains(focused) && focused.closest("[hidden]")) rest();
  };

  /** @param {boolean} on */
  const fill = (on) => {
    desk.classList.toggle("is-full", on);
    full.textContent = on ? "Leave full screen" : "Full screen";
    // If the browser refuses, the desk still fills its window.
    if (on) desk.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement === desk) document.exitFullscreen();
    rest();
  };
  full.addEventListener("click", () => fill(!desk.classList.contains("is-full")));
  desk.addEventListener("fullscreenchange", () => document.fullscreenElement || fill(false));

  for (const control of all("[data-action]")) {
    control.addEventListener("click", (event) => {
      model.send({ action: control.dataset.action });
      // After a click with the mouse, the space bar must call, and not press Undo a second time.
      if (event.detail) rest();
    });
  }
  for (const select of desk.querySelectorAll("select")) {
    select.addEventListener("change", () => model.send({ action: select.name, index: select.selectedIndex }));
  }
  for (const form of desk.querySelectorAll("form")) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      model.send({ action: form.dataset.form, ...Object.fromEntries(new FormData(form)) });
      if (form.dataset.form === "check") rest();
    });
  }
  const card = /** @type {HTMLInputElement} */ (all("[name=card]")[0]);
  card.addEventListener("focus", () => card.select());
  desk.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Escape" && desk.classList.contains("is-full")) fill(false);
    if (event.key === "Enter" && target instanceof HTMLInputElement) {
      // JupyterLab stops this key from submitting a form.
      event.preventDefault();
      target.form?.requestSubmit();
    }
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select")) return;
    if (/^\d$/.test(event.key)) return card.focus();
    const action = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
    if (!action) return;
    // A key that is held down must not empty the drum.
    const own = target.matches("button, summary") && [" ", "Enter"].includes(event.key);
    if (own && !event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat && model.get("view").parts.includes(action)) model.send({ action });
  });
  // JupyterLab would take these keys for its own commands.
  desk.dataset.lmSuppressShortcuts = "true";
  model.on("change:view", draw);
  draw();
}

export default { render };
