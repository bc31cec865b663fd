/** @import { Message, Report, Task } from "./types.js" */

/** The page's end of one Python worker. After a crash, stop it and make a new one. */
export class Python {
  #worker;
  #lastId = 0;
  /** @type {Map<number, (traceback?: string) => void>} */
  #waiting = new Map();
  /** @type {Map<string, (message: Message) => void>} */
  #listeners = new Map();
  /** @type {((text: string) => void) | undefined} */
  #reader;

  /** @param {Record<string, string>} assets */
  constructor(assets) {
    const worker = (this.#worker = new Worker(assets["worker.js"], { type: "module" }));
    /** @type {Promise<never>} */
    this.crashed = new Promise((_, reject) => {
      const crash = (/** @type {string} */ reason) => reject(new Error(reason));
      worker.onerror = (event) => crash(event.message || "the worker did not load");
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        if (data.report === "crash") {
          crash(data.reason);
        } else if (data.report === "message") {
          this.#listeners.get(data.cell)?.(JSON.parse(data.message));
        } else if (data.report === "output") {
          this.#reader?.(data.text);
        } else {
          this.#waiting.get(data.id)?.(data.traceback);
          this.#waiting.delete(data.id);
        }
      };
    });
    this.started = this.#ask({ task: "start", assets });
  }

  stop() {
    this.#worker.onmessage = null;
    this.#worker.terminate();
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

  /**
   * Resolves once Python has dealt with the message: to a traceback, if a callback failed.
   * @param {string} cell
   * @param {Message} message
   */
  deliver(cell, message) {
    return this.#ask({ task: "deliver", cell, message: JSON.stringify(message) });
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
    const id = ++this.#lastId;
    this.#worker.postMessage({ id, ...task });
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }
}
