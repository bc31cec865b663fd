// The Web Worker in which Python runs. python.js is the page's end of it.
/** @import { Leave, Report, Task } from "./types.js" */
import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { DownloadError, checkAnswer, download, downloadScript } from "./download.js";
import { fitAlarm, offerInterruption } from "./interruption.js";
import { isOverflow, limitStack, watchStack } from "./stack.js";

const UNPACK = `import io, site, zipfile
from compression import zstd
zipfile.ZipFile(io.BytesIO(zstd.decompress(archive))).extractall(site.getsitepackages()[0])`;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {Record<string, string>} */
let assets;
let hasNumpy = false;
/** @type {Promise<ArrayBuffer> | undefined} numpy, fetched ahead of need. */
let early;
/** @type {DownloadError | undefined} What the present task has failed to download. */
let missed;
/** @type {Leave | undefined} */
let leave;
/** @type {any} */
let programs;
/** @type {(() => string) | undefined} */
let lastCalls;
/** @type {Map<string, {receive(message: string): void, close(): void, destroy(): void}>} */
const cells = new Map();

/** @param {Report} report */
const tell = (report) => self.postMessage(report);

/** An error loses its own fields on the way to the page. */
const lacking = () => missed && { trouble: missed.trouble, url: missed.url };

/** @param {unknown} error */
function crash(error) {
  if (error instanceof DownloadError) missed = error;
  const calls = isOverflow(error) ? lastCalls?.() : undefined;
  tell({ report: "crash", reason: calls ?? String(error), overflow: calls !== undefined, missed: lacking() });
}

/**
 * Blocks, because an import statement cannot wait for a promise.
 * @param {string} url
 * @returns {ArrayBuffer}
 */
function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  tell({ report: "importing", waits: true });
  try {
    request.send();
    checkAnswer(url, request.status, request.getResponseHeader("Content-Type"));
    return request.response;
  } catch (error) {
    throw (missed = error instanceof DownloadError ? error : new DownloadError("failed", url));
  } finally {
    tell({ report: "importing", waits: false });
  }
}

/** @param {string} url */
const downloadBytes = async (url) => (await download(url)).arrayBuffer();

/** Left to itself, Pyodide only logs a warning when a file does not arrive or compile, and waits for ever. */
async function loadPython() {
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  /** @type {Promise<unknown>[]} */
  const downloads = [];
  self.fetch = (url) => new Promise((started) => downloads.push(download(String(url), started).catch(crash)));
  WebAssembly.instantiateStreaming = (...args) => {
    fitAlarm(args[1]);
    const instance = instantiateStreaming(...args);
    instance.catch((error) => Promise.all(downloads).then(() => crash(error))); // A download's fault is told first.
    return instance;
  };
  const script = downloadScript(`${assets.pyodide}pyodide.asm.mjs`).then((address) => import(address));
  const loaded = await loadPyodide({
    createPyodideModule: async (settings) => (await script).default(settings),
    indexURL: assets.pyodide,
    packageBaseUrl: assets.pyodide,
    stdLibURL: assets.library,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  self.fetch = fetch;
  return loaded;
}

/**
 * @param {string} name
 * @param {string} path
 */
const saveSpareModules = (name, path) => pyodide.FS.writeFile(path, new Uint8Array(downloadNow(assets[name])));

async function start() {
  let book;
  [pyodide, book] = await Promise.all([loadPython(), downloadBytes(assets.book)]);
  unpack(book);
  offerInterruption(pyodide, () => leave);
  pyodide.pyimport("bingo_browser.spare_modules").install(saveSpareModules);
  pyodide.pyimport("bingo_browser.stand_ins").install();
  pyodide.pyimport("bingo_browser.depth").guard_readers();
  pyodide.pyimport("bingo_browser.kernel");
}

/** @param {ArrayBuffer} archive A zip, compressed whole by browser/pack.py. */
function unpack(archive) {
  const locals = pyodide.toPy({ archive });
  pyodide.runPython(UNPACK, { locals });
  locals.destroy();
}

/** @param {string} source */
function runProgram(source) {
  if (!programs) {
    programs = pyodide.pyimport("bingo_browser.programs");
    programs.offer_numpy(() => unpack(downloadNow(assets.numpy)));
    pyodide.pyimport("bingo_browser.depth").cache_in_python();
    lastCalls = watchStack(pyodide);
  }
  return programs.run(source, (/** @type {string} */ text) => tell({ report: "output", text }));
}

/**
 * @param {Task} request
 * @returns {Promise<string | void>} The error of a reader's program.
 */
async function perform(request) {
  if (request.task === "start") {
    assets = request.assets;
    await start();
  } else if (request.task === "expect numpy") {
    // A failure is no news until numpy is needed, and it is then tried again.
    if (!hasNumpy) (early ??= downloadBytes(assets.numpy)).catch(() => (early = undefined));
  } else if (request.task === "open") {
    const { cell, source } = request;
    if (request.numpy && !hasNumpy) {
      unpack(await (early ?? downloadBytes(assets.numpy)));
      [hasNumpy, early] = [true, undefined];
    }
    if (!cells.size) limitStack(pyodide);
    const post = (/** @type {string} */ message) => tell({ report: "message", cell, message });
    cells.set(cell, pyodide.pyimport("bingo_browser.kernel").Cell(cell, source, post));
  } else if (request.task === "close") {
    cells.get(request.cell)?.close();
    cells.get(request.cell)?.destroy();
    cells.delete(request.cell);
  } else if (request.task === "run") {
    return runProgram(request.source);
  } else {
    leave = request.leave;
    cells.get(request.cell)?.receive(request.message);
  }
}

self.onmessage = async ({ data: { id, ...request } }) => {
  let traceback;
  try {
    traceback = (await perform(request)) || undefined;
  } catch (error) {
    if (error instanceof DownloadError) missed = error;
    // Python survives a missing file, and an exception in a widget's callback; nothing else can be trusted to pass.
    const raised = request.task === "deliver" && error instanceof Error && error.name === "PythonError";
    if (raised) traceback = error.message;
    else if (!missed || request.task === "start") return crash(error);
  }
  tell({ report: "done", id, traceback, missed: lacking() });
  missed = undefined;
};
