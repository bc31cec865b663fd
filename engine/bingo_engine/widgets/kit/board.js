import { patch } from "./patch.js";

/** @param {HTMLElement} button */
const cellOf = (button) => (button.dataset.cell ?? "").split(",").map(Number);

/** A pointer that has moved no further than this is still pressing. */
const SLACK_PX = 6;

/**
 * Lets a piece be dragged over those of its sibling buttons that hold none.
 * Each cell that it enters is reported at once, so the figures follow the hand.
 * @param {HTMLElement} el
 * @param {(from: number[], cell: number[]) => void} report
 */
function letDrag(el, report) {
  el.addEventListener("pointerdown", (down) => {
    const start = down.target instanceof Element && down.target.closest("[data-piece]");
    if (!(start instanceof HTMLElement) || down.button || !down.isPrimary) return;
    const siblings = [...el.querySelectorAll("button")].filter((each) => each.parentNode === start.parentNode);
    const open = [start, ...siblings.filter((each) => !each.hasAttribute("data-piece"))];
    const held = Object.assign(document.createElement("span"), { className: `${start.className} is-held` });
    held.append(...start.cloneNode(true).childNodes);
    held.style.width = `${start.offsetWidth}px`;
    const life = new AbortController();
    let at = start;

    const move = (/** @type {PointerEvent} */ { pointerId, clientX: x, clientY: y }) => {
      if (pointerId !== down.pointerId) return;
      if (!held.isConnected && Math.hypot(x - down.clientX, y - down.clientY) <= SLACK_PX) return;
      if (!held.isConnected) document.body.append(held);
      Object.assign(held.style, { left: `${x}px`, top: `${y}px` });
      const under = document.elementsFromPoint(x, y);
      const cell = open.find((each) => under.includes(each)) ?? at;
      if (cell !== at) report(cellOf(at), cellOf(cell));
      at = cell;
    };
    const end = () => {
      // A drag may end in a click, which must not count as a press.
      if (held.isConnected) el.addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal: life.signal });
      held.remove();
      removeEventListener("pointermove", move);
      setTimeout(() => life.abort());
    };
    addEventListener("pointermove", move);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, end, { signal: life.signal });
  });
}

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  const buttons = () => [...el.querySelectorAll("button")];
  let current = 0;
  // The whole grid is one stop for the Tab key; the arrows move inside it.
  const rove = (all = buttons()) => {
    current = Math.max(0, Math.min(current, all.length - 1));
    all.forEach((button, i) => {
      const stop = i === current ? "0" : "-1";
      if (button.getAttribute("tabindex") !== stop) button.setAttribute("tabindex", stop);
    });
  };
  const show = () => {
    const fresh = document.createElement("div");
    fresh.innerHTML = model.get("markup");
    for (const piece of fresh.getElementsByClassName(model.get("piece"))) piece.toggleAttribute("data-piece", true);
    rove([...fresh.querySelectorAll("button")]);
    patch(el, fresh);
  };

  el.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    current = buttons().indexOf(button);
    rove();
    if (model.get("daubs") && !button.classList.contains("is-free")) {
      button.setAttribute("aria-pressed", String(button.classList.toggle("is-marked")));
    }
    model.send({ cell: cellOf(button) });
  });

  el.addEventListener("keydown", (event) => {
    const all = buttons();
    const at = all.findIndex((button) => button === event.target);
    if (at < 0) return;
    const rowOf = (/** @type {HTMLElement} */ button) => cellOf(button)[0];
    const rows = [...new Set(all.map(rowOf))].map((row) => all.filter((button) => rowOf(button) === row));
    const row = rows.findIndex((members) => members.includes(all[at]));
    const column = rows[row].indexOf(all[at]);
    const down = rows.length > 1 ? [1, 0] : [0, 1];
    const move = {
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      ArrowUp: down.map((step) => -step),
      ArrowDown: down,
      Home: [0, -Infinity],
      End: [0, Infinity],
    }[event.key];
    if (!move) return;
    // The book's theme and JupyterLab both have their own uses for the arrow keys.
    event.preventDefault();
    event.stopPropagation();
    const landing = rows[row + move[0]] ?? rows[row];
    current = all.indexOf(landing[Math.max(0, Math.min(column + move[1], landing.length - 1))]);
    rove();
    all[current].focus();
  });

  if (model.get("piece")) letDrag(el, (from, cell) => model.send({ from, cell }));
  el.dataset.lmSuppressShortcuts = "true";
  model.on("change:markup", show);
  show();
}

export default { render };
