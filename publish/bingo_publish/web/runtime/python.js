/** @import { Message, Report, Task } from "./types.js" */
import { DownloadError, SILENCE_SECONDS, download, downloadScript } from "./download.js";

/** Python ran out of the browser's own stack, which it does not survive. The message is a traceback. */
export class StackOverflow extends Error {}

/**
 * A sandboxed frame has no origin, and Chromium starts no module worker from its blobs. Elsewhere a data: address
 * would take the worker's origin away, and every host would need CORS.
 * @param {string} url
 */
async function workerScript(url) {
  if (origin !== "null") return downloadScript(url);
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(await (await download(url)).text())}`;
}

const EMPTY = new Blob([" "]);
const LASTING = URL.createObjectURL(EMPTY);

/**
 * The page's end of one Python worker. After a crash, stop it and make a new one.
 * A task that lacks a file is rejected with a DownloadError, and may be asked again.
 */
export class Python {
  #worker;
  /** @type {object[]} The tasks that are waiting for the worker's script. */
  #early = [];
  /** @type {(task: object) => unknown} */
  #post = (task) => this.#early.push(task);
  #assets;
  #lastId = 0;
  /** See interruption.js. Making an address waits on the browser, so one serves until it has to be revoked. */
  #leave = URL.createObjectURL(EMPTY);
  /** The unanswered task that holds that leave, or 0. */
  #holder = 0;
  /** @type {Set<Python>} */
  #others = new Set();
  #forget = () => {};
  /** @type {Map<number, {resolve: (traceback?: string) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  /** @type {Map<string, (message: Message) => void>} */
  #listeners = new Map();
  /** @type {((text: string) => void) | undefined} */
  #reader;
  #onDelay;
  #stopped = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #delay;
  #delayed = false;
  /** @type {(error: unknown) => void} */
  #crash = () => {};

  /**
   * @param {Record<string, string>} assets
   * @param {(delayed: boolean) => void} onDelay Hears when an import has waited long for its download, and when
   *   that ends. Nothing can tell whether such a download is slow or has stalled, so the reader decides.
   */
  constructor(assets, onDelay) {
    this.#assets = assets;
    this.#onDelay = onDelay;
    /** @type {Promise<never>} */
    this.crashed = new Promise((_, reject) => (this.#crash = (error) => this.#stopped || reject(error)));
    this.#worker = workerScript(assets["worker.js"]).then(
      (script) => {
        const worker = new Worker(script, { type: "module" });
        worker.onerror = (event) => this.#crash(new Error(event.message || "the worker did not load"));
        worker.onmessage = ({ data }) => this.#stopped || this.#hear(data);
        this.#post = (task) => worker.postMessage(task);
        this.#early.splice(0).forEach(this.#post);
        return worker;
      },
    );
    this.#worker.catch(this.#crash);
    this.started = this.#ask({ task: "start", assets });
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#delay);
    this.#worker.then((worker) => worker.terminate(), this.#crash);
    URL.revokeObjectURL(this.#leave);
    this.#holder = 0;
    this.#forget();
    for (const other of this.#others) other.stop();
  }

  /** A second Python, which is stopped with this one. */
  another() {
    const other = new Python(this.#assets, () => {});
    this.#others.add(other);
    other.#forget = () => this.#others.delete(other);
    return other;
  }

  get busy() {
    return this.#waiting.size > 0;
  }

  /** Has any panel's long work give way. Every new task does this. */
  interrupt() {
    if (!this.#holder) return;
    URL.revokeObjectURL(this.#leave);
    [this.#leave, this.#holder] = [URL.createObjectURL(EMPTY), 0];
  }

  /**
   * Runs a cell. From then on, `listener` hears what its widgets say.
   * @param {string} cell
   * @param {{source: string, numpy: boolean}} code
   * @param {(message: Message) => void} listener
   */
  async open(cell, { source, numpy }, listener) {
    this.#listeners.set(cell, listener);
    await this.#ask({ task: "open", cell, source, numpy });
  }

  /** Has numpy downloaded while Python gets on with other tasks. */
  expectNumpy() {
    return this.#ask({ task: "expect numpy" });
  }

  /** @param {string} cell */
  async close(cell) {
    this.#listeners.delete(cell);
    await this.#ask({ task: "close", cell });
  }

  /**
   * Resolves once Python has dealt with the message: to a traceback, if a callback failed.
   * @param {string} cell
   * @param {Message} message
   */
  deliver(cell, message) {
    this.interrupt();
    const leave = { revocable: this.#leave, lasting: LASTING };
    const answered = this.#ask({ task: "deliver", cell, message: JSON.stringify(message), leave });
    this.#holder = this.#lastId;
    return answered;
  }

  /**
   * Runs a reader's program. Resolves when it ends: to its error, if it had one.
   * @param {string} source
   * @param {(text: string) => void} reader Hears what the program prints.
   */
  run(source, reader) {
    this.#reader = reader;
    return this.#ask({ task: "run", source });
  }

  /**
   * @param {Task} task
   * @returns {Promise<string | undefined>}
   */
  #ask(task) {
    this.interrupt();
    const id = ++this.#lastId;
    this.#post({ id, ...task });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** @param {Report} data */
  #hear(data) {
    if (data.report === "message") {
      this.#listeners.get(data.cell)?.(JSON.parse(data.message));
    } else if (data.report === "output") {
      this.#reader?.(data.text);
    } else if (data.report === "importing") {
      clearTimeout(this.#delay);
      if (this.#delayed) this.#onDelay((this.#delayed = false));
      if (data.waits) this.#delay = setTimeout(() => this.#onDelay((this.#delayed = true)), SILENCE_SECONDS * 1000);
    } else {
      const missed = data.missed && new DownloadError(data.missed.trouble, data.missed.url);
      if (data.report === "crash") {
        this.#crash(missed ?? new (data.overflow ? StackOverflow : Error)(data.reason));
      } else {
        const task = this.#waiting.get(data.id);
        this.#waiting.delete(data.id);
        if (data.id === this.#holder) this.#holder = 0;
        if (missed) task?.reject(missed);
        else task?.resolve(data.traceback);
      }
    }
  }
}
