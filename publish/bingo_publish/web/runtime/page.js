// Makes a page live. It is small and loads first, so that Python starts while the page is still arriving.
/** @import { Condition } from "./status.js" */
import { assetAddresses } from "./assets.js";
import { Cell } from "./cell.js";
import { typesetter } from "./formulas.js";
import { Python } from "./python.js";

const assets = assetAddresses();

const parsed = new Promise((resolve) => {
  if (document.readyState === "loading")
    document.addEventListener("readystatechange", resolve, { once: true });
  else resolve(undefined);
});
const cells = parsed.then(() =>
  Array.from(document.querySelectorAll(".live-cell"), (cell) => new Cell(cell)),
);

/**
 * @param {"starting" | "ready" | "error"} state
 * @param {Condition["failure"]} [failure]
 */
async function announce(state, failure) {
  document.documentElement.dataset.live = state;
  for (const cell of await cells) cell.failure = failure;
}

/** @type {Promise<void> | undefined} One press of Retry serves everything that has failed. */
let retried;
let running = false;

/**
 * Tells the reader what went wrong, and resolves when they press Retry.
 * @param {string} text
 * @param {unknown} error
 */
function fail(text, error) {
  console.error(error);
  return (retried ??= new Promise((resolve) => {
    const retry = () => {
      retried = undefined;
      announce(running ? "ready" : "starting");
      resolve();
    };
    announce("error", { text, retry });
  }));
}

/** @param {string} part */
async function load(part) {
  for (let attempt = 0; ; attempt++) {
    try {
      // A browser remembers a failed import for as long as the page lives, but by its whole address.
      return await import(`${assets[part]}#${attempt}`);
    } catch (error) {
      await fail("The controls could not be downloaded.", error);
    }
  }
}

/** @param {Python} python */
async function connectCells(python) {
  await python.started;
  const waiting = [...(await cells)];
  while (waiting.length) {
    await waiting
      .sort((a, b) => a.remoteness - b.remoteness)
      .shift()
      ?.connect(python);
  }
}

async function goLive() {
  announce("starting");
  /** @type {Promise<unknown> | undefined} */
  let plotly;
  const loadPlotly = (globalThis.loadPlotly = () =>
    (plotly ??= load("plotly.js").then((module) => module.default)));
  globalThis.typeset = typesetter(assets.mathjax, () => load("mathjax"));
  const manager = load("widgets.js").then((module) => module.Widgets);
  const draw = async (/** @type {Cell} */ cell) => {
    if (cell.usesPlotly) await loadPlotly();
    await cell.draw(await manager);
  };
  /** @type {Promise<unknown>} */
  let drawn = cells.then((all) => Promise.all(all.map(draw)));

  for (;;) {
    /** @type {Python | undefined} */
    let python;
    try {
      python = new Python(assets);
      await Promise.race([Promise.all([connectCells(python), drawn]), python.crashed]);
      running = true;
      if (!retried) announce("ready");
      await python.crashed;
    } catch (error) {
      python?.stop();
      const retry = fail(running ? "Python has stopped." : "Python could not start.", error);
      running = false;
      drawn = Promise.all([drawn, ...(await cells).map((cell) => cell.recover(manager))]);
      await retry;
    }
  }
}

if (location.protocol === "file:") {
  const text = "Python cannot start in a page opened as a file. Serve the book with “bingo book” instead.";
  announce("error", { text });
} else {
  goLive();
}
