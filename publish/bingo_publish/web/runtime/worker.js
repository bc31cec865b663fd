// The Web Worker in which Python runs. python.js is the page's end of it.
/** @import { Report, Task } from "./types.js" */
import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {Record<string, string>} */
let assets;
/** @type {Promise<unknown> | undefined} */
let numpy;
/** @type {any} */
let programs;
/** @type {Map<string, {receive(message: string): void}>} */
const cells = new Map();

/** @param {Report} report */
const tell = (report) => self.postMessage(report);

/** @param {unknown} error */
const crash = (error) => tell({ report: "crash", reason: String(error) });

// When its WebAssembly does not arrive, Pyodide only logs a warning, and waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...args) => {
  const instance = instantiateStreaming(...args);
  instance.catch(crash);
  return instance;
};

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.arrayBuffer();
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
  request.send();
  if (request.status !== 200) throw new Error(`${url} answered ${request.status}`);
  return request.response;
}

/** @param {string} path */
const saveSpareModules = (path) => pyodide.FS.writeFile(path, new Uint8Array(downloadNow(assets.spare)));

async function start() {
  let book;
  [pyodide, book] = await Promise.all([
    loadPyodide({
      indexURL: assets.pyodide,
      packageBaseUrl: assets.pyodide,
      stdLibURL: assets.library,
      lockFileContents: JSON.stringify({ info, packages: {} }),
      env: { PYTHONDONTWRITEBYTECODE: "1" },
    }),
    download(assets.book),
  ]);
  unpack(book);
  pyodide.pyimport("bingo_browser.spare_modules").install(saveSpareModules);
  pyodide.pyimport("bingo_browser.stand_ins").install();
  pyodide.pyimport("bingo_browser.kernel");
}

/** @param {ArrayBuffer} archive */
function unpack(archive) {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(archive, "zip", { extractDir });
}

/** @param {string} source */
function runProgram(source) {
  if (!programs) {
    programs = pyodide.pyimport("bingo_browser.programs");
    programs.offer_numpy(() => unpack(downloadNow(assets.numpy)));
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
  } else if (request.task === "open") {
    const { cell, source } = request;
    if (request.numpy) await (numpy ??= download(assets.numpy).then(unpack));
    const post = (/** @type {string} */ message) => tell({ report: "message", cell, message });
    cells.set(cell, pyodide.pyimport("bingo_browser.kernel").Cell(cell, source, post));
  } else if (request.task === "run") {
    return runProgram(request.source);
  } else {
    cells.get(request.cell)?.receive(request.message);
  }
}

self.onmessage = async ({ data: { id, ...request } }) => {
  try {
    tell({ report: "done", id, traceback: (await perform(request)) || undefined });
  } catch (error) {
    // Python survives an exception in a widget's callback; nothing else can be trusted to pass.
    if (request.task === "deliver" && error instanceof Error && error.name === "PythonError") {
      tell({ report: "done", id, traceback: error.message });
    } else {
      crash(error);
    }
  }
};
