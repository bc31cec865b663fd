// Puts what Python works out for the reader's game into the chapter's text. The page's control owns the game.
import { inView, REST_MS } from "./kit/places.js";
import { plot } from "./kit/plotting.js";

/** @type {WeakMap<Element, (figure: string, summary: string, wait: number) => void>} */
const charts = new WeakMap();

/**
 * The first block that the reader can see, which must stay where it is.
 * @returns {Element | undefined}
 */
function landmark() {
  const held = document.activeElement?.closest(".bingo-draws, .bingo-panel");
  const blocks = held ? [held] : document.querySelectorAll("article section > :not(section)");
  return [...blocks].find((block) => block.getBoundingClientRect().top >= 0 || block === held);
}

/**
 * @param {HTMLElement} place
 * @param {boolean | string | {figure: object, summary: string}} result
 * @param {boolean} seen A chart that is out of sight is drawn once the game is still.
 */
function fill(place, result, seen) {
  if (typeof result === "boolean") {
    place.dataset.applies = String(result);
  } else if (typeof result === "string") {
    // The number that is being dragged or typed must stay the same element.
    const number = place.querySelector(".bingo-draws");
    const fresh = Object.assign(document.createElement("span"), { innerHTML: result });
    const nodes = [...fresh.childNodes];
    const at = nodes.findIndex((node) => node instanceof Element && node.matches(".bingo-draws"));
    if (number?.parentElement && at >= 0) {
      for (const node of [...number.parentElement.childNodes]) if (node !== number) node.remove();
      number.before(...nodes.slice(0, at));
      return number.after(...nodes.slice(at + 1));
    }
    place.replaceChildren(...nodes);
  } else {
    if (!charts.has(place)) {
      const box = Object.assign(document.createElement("div"), { className: "bingo-plot" });
      place.replaceChildren(box);
      const { show, stop } = plot(box, globalThis.loadPlotly?.());
      charts.set(place, show);
      addEventListener("bingo-leaving", stop, { once: true });
    }
    charts.get(place)?.(JSON.stringify(result.figure), result.summary, seen ? 0 : REST_MS);
  }
}

/** @param {Element} place */
function highlight(place) {
  const star = getComputedStyle(document.documentElement).getPropertyValue("--bingo-star").trim();
  for (const earlier of place.getAnimations()) earlier.cancel();
  place.animate({ backgroundColor: [`${star}66`, "transparent"] }, { duration: 1600, easing: "ease-in" });
}

/** @type {import("@anywidget/types").Render} */
function render({ model }) {
  const tell = (/** @type {object} */ detail) => dispatchEvent(new CustomEvent("bingo-followed", { detail }));
  const { dataset } = document.documentElement;
  const follow = () => {
    model.set("printed", !("refilled" in dataset));
    model.set("game", dataset.game);
    model.save_changes();
  };
  const life = new AbortController();
  const check = () => model.send({ typed: dataset.typedPays });

  /** @param {{changed?: Record<string, any>}} answer */
  const apply = async (answer) => {
    const places = Object.entries(answer.changed ?? {}).flatMap(([name, result]) => {
      const place = document.querySelector(`[data-follows="${name}"]`);
      return place instanceof HTMLElement ? [{ place, result }] : [];
    });
    const formulas = places.some(({ result }) => typeof result === "string" && result.includes('class="math'));
    if (formulas) await globalThis.typeset?.([]);
    if (life.signal.aborted) return; // The reader may be in another chapter by now.
    if (places.length) dataset.refilled = "";
    const mark = landmark();
    const top = mark?.getBoundingClientRect().top ?? 0;
    const seen = new Set(places.map(({ place }) => place).filter(inView));
    for (const { place, result } of places) fill(place, result, seen.has(place));
    if (formulas) await globalThis.typeset?.(places.flatMap(({ place }) => [...place.querySelectorAll(".math")]));
    if (life.signal.aborted) return;
    // Safari does not hold the view still by itself.
    if (mark?.isConnected) scrollBy({ top: mark.getBoundingClientRect().top - top, behavior: "instant" });
    seen.forEach(highlight);
    tell(answer);
  };
  let applied = Promise.resolve();
  model.on("msg:custom", (answer) => (applied = applied.then(() => apply(answer))));

  // The text is worked out before the panels.
  addEventListener("bingo-game", follow, { signal: life.signal, capture: true });
  addEventListener("bingo-pays", check, { signal: life.signal });
  // The reader may have begun before this was drawn.
  if (dataset.game) follow();
  if (dataset.typedPays !== undefined) check();
  return () => life.abort();
}

export default { render };
