// Makes a page live. It is small and loads first, so that the widgets' script comes while the page is still arriving.
/** @import { Condition } from "./status.js" */
import { assetAddresses } from "./assets.js";
import { Cell } from "./cell.js";
import { forEachChapter } from "./chapters.js";
import { DownloadError, downloadScript, explain } from "./download.js";
import { typesetter } from "./formulas.js";
import { Python } from "./python.js";
import { fetchRecordings } from "./recorded.js";
import { NEEDS, refusal } from "./support.js";

const assets = assetAddresses();

/**
 * @typedef {object} Chapter
 * @property {Cell[]} cells
 * @property {Promise<unknown>} drawn
 * @property {boolean} wantsNumpy It needs numpy, or the next chapter does.
 * @property {AbortSignal} signal The reader has left it,
 * @property {Promise<unknown>} left and the same as a promise.
 */
/** @type {Chapter[]} The last is showing. Any others have been left, and Python has yet to finish with them. */
const chapters = [];
/** @type {Condition["failure"]} */
let trouble;

/**
 * @param {"starting" | "ready" | "error"} state
 * @param {Condition["failure"]} [failure]
 */
function announce(state, failure) {
  const cells = chapters.at(-1)?.cells;
  document.documentElement.dataset.live = cells?.length === 0 ? "ready" : state;
  trouble = failure;
  for (const cell of cells ?? []) cell.failure = failure;
}

/** @type {Promise<void> | undefined} One press of Retry serves everything that has failed. */
let retried;
/** Python has run the cells of the chapter that is showing. */
let running = false;

/**
 * Tells the reader what went wrong, and resolves when they press Retry.
 * @param {string} what
 * @param {unknown} error
 * @param {string} text What to say unless a download is to blame.
 */
function fail(what, error, text = `${what} could not start. ${NEEDS}`) {
  console.error(error);
  return (retried ??= new Promise((resolve) => {
    const retry = () => {
      retried = undefined;
      announce(running ? "ready" : "starting");
      resolve();
    };
    announce("error", { ...(error instanceof DownloadError ? explain(what, error) : { text }), retry });
  }));
}

/**
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} attempt
 */
async function persist(what, attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      await fail(what, error);
    }
  }
}

/**
 * @param {string} what
 * @param {string} part
 */
const load = (what, part) => persist(what, async () => import(await downloadScript(assets[part])));

/**
 * Gives the cells of each chapter to Python in turn. Cells of different chapters have the same names, so one
 * chapter is closed before the next is opened.
 * @param {Python} python
 * @param {AbortSignal} stopped
 */
async function serveChapters(python, stopped) {
  await python.started;
  while (!stopped.aborted) {
    const [chapter] = chapters;
    const waiting = [...chapter.cells];
    if (chapter.wantsNumpy) python.expectNumpy();
    while (waiting.length && !stopped.aborted) {
      const [nearest] = waiting.sort((a, b) => a.remoteness - b.remoteness).splice(0, 1);
      await persist("Part of Python", () => nearest.connect(python));
    }
    await Promise.race([chapter.drawn, chapter.left]);
    if (!chapter.signal.aborted && !stopped.aborted) {
      running = true;
      if (!retried) announce("ready");
    }
    await chapter.left;
    if (stopped.aborted) return;
    await Promise.all(chapter.cells.map((cell) => cell.close()));
    if (!stopped.aborted) chapters.shift();
  }
}

/** Runs a Python until it crashes, or until the reader gives up on it. */
async function runPython() {
  let giveUp = () => {};
  const givenUp = new Promise((resolve) => (giveUp = () => resolve(undefined)));
  const python = new Python(assets, (delayed) => {
    const text = "Part of Python is still downloading. Wait, or press Retry to start Python again.";
    if (!retried) announce(running ? "ready" : "starting", delayed ? { text, retry: giveUp } : undefined);
  });
  const life = new AbortController();
  try {
    await Promise.race([serveChapters(python, life.signal), givenUp, python.crashed]);
  } finally {
    life.abort();
    python.stop();
  }
}

/**
 * Keeps `chapters` up to date, and resolves when it has its first, and that has what it needs ahead of Python.
 * @param {(cell: Cell) => Promise<unknown>} draw
 * @param {(cells: Cell[]) => Promise<unknown>} prepare
 */
const followChapters = (draw, prepare) =>
  new Promise((resolve) => {
    forEachChapter((signal) => {
      const cells = Array.from(document.querySelectorAll(".live-cell"), (cell) => new Cell(cell, signal));
      // A panel starts from what is stored, which input from an earlier visit to this chapter may yet change.
      const earlier = chapters.flatMap((chapter) => chapter.cells).filter((cell) => cell.page === location.pathname);
      const drawn = Promise.all(earlier.map((cell) => cell.gone)).then(() => Promise.all(cells.map(draw)));
      const left = new Promise((leave) => signal.addEventListener("abort", leave));
      // numpy is large, so it is fetched a page early, and earlier still for a reader who is turning pages.
      const ahead = Number(document.querySelector("[data-pages-to-numpy]")?.getAttribute("data-pages-to-numpy"));
      const wantsNumpy = cells.some((cell) => cell.usesNumpy) || ahead <= (chapters.length ? 4 : 1);
      chapters.push({ cells, drawn, wantsNumpy, signal, left });
      running = false;
      // A new chapter tries again whatever has failed, as a new page would.
      if (retried && cells.length) trouble?.retry?.();
      else announce("starting", trouble);
      resolve(prepare(cells));
    });
  });

async function goLive() {
  announce("starting");
  /** @type {Promise<unknown> | undefined} */
  let plotly;
  const loadPlotly = (globalThis.loadPlotly = () =>
    (plotly ??= load("The chart library", "plotly.js").then((module) => module.default)));
  globalThis.typeset = typesetter(assets.mathjax, () => load("The typesetter", "mathjax"));
  const manager = load("The panel", "widgets.js").then((module) => module.Widgets);
  const draw = async (/** @type {Cell} */ cell) => {
    if (cell.usesPlotly) await loadPlotly();
    await cell.draw(await manager);
  };
  await followChapters(draw, (cells) => fetchRecordings(cells, assets["page.js"], manager));

  for (;;) {
    let retry;
    try {
      await runPython();
      announce("starting");
    } catch (error) {
      retry = fail("Python", error, running ? "Python has stopped." : undefined);
    }
    running = false;
    for (const chapter of chapters) {
      chapter.drawn = Promise.all([chapter.drawn, ...chapter.cells.map((cell) => cell.recover(manager))]);
    }
    await retry;
  }
}

const text = refusal();
if (text) {
  forEachChapter((signal) => {
    const cells = Array.from(document.querySelectorAll(".live-cell"), (cell) => new Cell(cell, signal));
    for (const cell of cells) cell.failure = { text };
    document.documentElement.dataset.live = cells.length ? "error" : "ready";
  });
} else goLive();
