import { redrawing } from "./redraw.js";

/** @typedef {Record<"react" | "animate" | "relayout" | "toImage" | "purge", (...given: unknown[]) => Promise<any>>} Plotly */

const NOTHING = "{}";
/** The lengths in a figure that grow with a staged panel. */
const LENGTHS = ["size", "width", "standoff", "ticklabelstandoff", "l", "r", "b"];

/**
 * Keeps a chart in `el`, at its size and in the theme's colours.
 * @param {HTMLElement} el
 * @param {Promise<Plotly> | undefined} loading
 * @param {() => void} [drawn] Hears of each new drawing.
 */
export function plot(el, loading, drawn) {
  let described = NOTHING;
  let summary = "";
  const canvas = el.appendChild(document.createElement("div"));
  canvas.setAttribute("role", "img");
  /** @type {Plotly | undefined} */
  let plotly;
  /** @type {ReturnType<typeof redrawing> | undefined} */
  let redraw;

  /**
   * @param {number} scale
   * @param {Record<string, string>} [palette] In place of the theme's.
   */
  const figure = (scale, palette) => {
    const style = getComputedStyle(el);
    const coloured = described.replace(
      /var\((--bingo-(\w+))\)/g,
      (_, variable, name) => palette?.[name] ?? style.getPropertyValue(variable).trim(),
    );
    if (scale === 1) return JSON.parse(coloured);
    return JSON.parse(coloured, (key, value) => (LENGTHS.includes(key) && value > 0 ? Math.round(value * scale) : value));
  };

  /**
   * @param {{file: string, caption: string[], palette?: Record<string, string>}} wanted
   *   The caption says which game and settings the picture is of.
   */
  const picture = async ({ file, caption, palette }) => {
    if (!plotly) throw new Error("plotly has not loaded");
    const { data, layout } = figure(1, palette);
    const paper_bgcolor = palette?.surface ?? getComputedStyle(el).getPropertyValue("--bingo-surface").trim();
    const lines = caption.flatMap((line) => line.match(/\S.{0,119}(?=\s|$)|\S{120}/g) ?? []);
    // plotly reads a little HTML in its titles.
    const text = lines.map((line) => line.replaceAll("&", "&amp;").replaceAll("<", "&lt;")).join("<br>");
    const title = { text, x: 0.02, y: 0.96, yanchor: "top", font: { size: 12 } };
    const yaxis = { ...layout.yaxis, automargin: true, title: { ...layout.yaxis.title, standoff: 8 } };
    const framed = { ...layout, title, yaxis, paper_bgcolor, margin: { l: 70, r: 24, t: 50 + 16 * lines.length, b: 56 } };
    const kind = file.endsWith(".svg") ? { format: "svg" } : { format: "png", scale: 2 };
    const image = await fetch(await plotly.toImage({ data, layout: framed }, { ...kind, width: 800, height: 450 }));
    return image.blob();
  };
  el.addEventListener("bingo-picture", (/** @type {any} */ { detail }) => detail.receive(picture(detail)));

  let size = { width: 0, height: 0 };
  const draw = () => {
    canvas.setAttribute("aria-label", summary);
    el.classList.toggle("bingo-hidden", described === NOTHING);
    // Asking for the size has the whole page laid out, so a new figure takes the last that was seen.
    if (!size.width) size = { width: el.clientWidth, height: el.clientHeight };
    if (!redraw || !size.width || described === NOTHING) return;
    const unit = parseFloat(getComputedStyle(el).getPropertyValue("--bingo-rem"));
    const { data, layout } = figure(unit ? unit / 14 : 1);
    redraw(data, { ...layout, ...size }).then(drawn);
  };

  loading?.then(
    (loaded) => {
      [plotly, redraw] = [loaded, redrawing(loaded, canvas)];
      draw();
    },
    () => (canvas.textContent = `The chart could not be loaded. ${summary}`),
  );
  let [frame, timer] = [0, 0];
  /**
   * @param {string} figure As JSON.
   * @param {string} words
   * @param {number} wait Milliseconds in which a newer figure may take its place.
   */
  const show = (figure, words, wait = 0) => {
    const first = !summary;
    [described, summary] = [figure, words];
    // Drawing measures the page, so it waits until the rest of the answer has changed it.
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    if (wait) canvas.setAttribute("aria-label", words);
    if (first) draw();
    else if (wait) timer = window.setTimeout(draw, wait);
    else frame = requestAnimationFrame(draw);
  };
  const resized = new ResizeObserver(() => {
    size.width = 0;
    draw();
  });
  resized.observe(el);
  const rethemed = new MutationObserver(draw);
  rethemed.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  rethemed.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  const stop = () => {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    resized.disconnect();
    rethemed.disconnect();
    plotly?.purge(canvas);
  };
  return { show, stop };
}
