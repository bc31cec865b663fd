/** @import { CellData, Message } from "./types.js" */
/** @import { Python } from "./python.js" */
/** @import { Condition } from "./status.js" */
/** @import { Widgets } from "./widgets.js" */
import { explain } from "./download.js";
import { LongWork } from "./long-work.js";
import { Outbox } from "./outbox.js";
import { Recorded } from "./recorded.js";
import { Status } from "./status.js";

/** An answer quicker than this needs no "waiting" sign, which would only flicker. */
const PATIENCE_MS = 150;
/** The parts of an answer quicker than this are shown together, and so painted once. */
const GATHERING_MS = 80;

/** One live cell of the page. It gives Python one message at a time, and keeps the rest back. */
export class Cell {
  #element;
  #status;
  /** @type {CellData} */
  #data;
  #outbox = new Outbox();
  /** @type {Widgets | undefined} */
  #widgets;
  /** @type {Python | undefined} */
  #python;
  /** @type {LongWork | undefined} */
  #work;
  /** @type {Promise<unknown>} Settles when all that Python has said is on the page. */
  #applied = Promise.resolve();
  #drawn = false;
  #asking = false;
  #overdue = false;
  /** Python is catching up with a recorded answer, which is not out of date meanwhile. */
  #resuming = false;
  /** Python holds state that is not the default. */
  #used = false;
  /** @type {string | undefined} */
  #exception;
  /** @type {Condition["failure"]} */
  #failure;
  /** @type {Condition["failure"]} The last answer lacked a file. */
  #missed;
  /** The reader has used it, so its messages may hold something to be stored. */
  #touched = false;
  #left;
  /** @type {Promise<unknown> | undefined} Settles when Python has answered all that is in the outbox. */
  #answered;
  #life = new AbortController();
  page = location.pathname;
  /** Settles when the reader has left, and the widgets have heard all that they will. */
  gone = new Promise((resolve) => this.#life.signal.addEventListener("abort", resolve));

  /**
   * @param {Element} element
   * @param {AbortSignal} left The reader has left its chapter. It takes no more input, but what is waiting is still
   *   answered, out of sight, because only the answer says what to store.
   */
  constructor(element, left) {
    this.#left = left;
    const unanswered = () => this.#asking || !this.#outbox.empty || this.recorded?.ahead;
    left.addEventListener("abort", () => (this.#touched && unanswered()) || this.#remove());
    for (const use of ["pointerdown", "keydown", "click", "input", "change", "drop"]) {
      element.addEventListener(use, () => (this.#touched = true), true);
    }
    this.#element = element;
    this.#status = new Status(element);
    const json = element.querySelector(":scope > script")?.textContent ?? "";
    this.#data = JSON.parse(json);
    this.usesPlotly = json.includes("loadPlotly");
    this.usesNumpy = this.#data.numpy;
    this.recorded = this.#data.recordings && new Recorded(this.#data, (answer) => this.#showRecorded(answer));
    this.#show();
  }

  /** How long this cell can wait its turn: not at all if it has input, else by distance from view. */
  get remoteness() {
    if (!this.#outbox.empty) return -1;
    if (!this.#element.getClientRects().length) return Number.MAX_SAFE_INTEGER; // It is on another slide.
    const { top, bottom } = this.#element.getBoundingClientRect();
    return Math.max(0, top - innerHeight, -bottom);
  }

  /** @param {Condition["failure"]} failure */
  set failure(failure) {
    this.#failure = failure;
    this.#show();
  }

  /**
   * Draws the default state out of sight, then puts it in place of what was showing.
   * @param {typeof Widgets} Manager
   */
  async draw(Manager) {
    if (this.#left.aborted) return;
    const shown = this.#element.querySelector(":scope > .live-widgets");
    const host = Object.assign(document.createElement("div"), { className: "live-draft" });
    this.#element.prepend(host);
    // Widgets from before a crash have the same names as the new ones, and must fall silent.
    const old = this.#widgets;
    const widgets = new Manager((message) => this.#widgets === widgets && this.#send(message));
    this.#widgets = widgets;
    await (this.#applied = widgets.draw(this.#data, host));
    // Lets charts finish their first drawing, and panels find their place and ask for the reader's settings.
    await new Promise((resolve) => setTimeout(resolve, 10));
    old?.close();
    shown?.remove();
    host.className = "live-widgets";
    this.#drawn = true;
    this.#show();
  }

  /** @param {Python} python */
  async connect(python) {
    if (this.#life.signal.aborted) return;
    await python.open(this.#element.id, this.#data, (message) => this.recorded?.repeats(message) || this.#receive(message));
    this.#python = python;
    const send = (/** @type {Message} */ message) => this.#send(message);
    this.#work = new LongWork(python, { id: this.#element.id, data: this.#data, send, isAsking: () => this.#asking });
    this.#pump();
  }

  /** Frees the cell in the page and in Python, once the reader has left and their input is answered. */
  async close() {
    this.#python?.interrupt();
    await Promise.race([this.#answered, this.gone]);
    this.#remove();
    this.#python?.close(this.#element.id); // Python takes its tasks in order, so the next need not wait for this.
  }

  #remove() {
    this.#life.abort();
    this.#work?.end();
    this.#work = undefined;
    this.#outbox = new Outbox();
    const widgets = this.#widgets;
    widgets?.remove();
    this.#applied.finally(() => widgets?.close()); // They may be half drawn.
    this.#widgets = this.recorded = undefined;
  }

  /**
   * Gets ready for a new Python after a crash. Input that the old one never saw is kept. If it saw
   * any, what it knew is lost, and the only honest state to go on from is the default.
   * @param {Promise<typeof Widgets>} manager
   */
  async recover(manager) {
    this.#python = undefined;
    this.#work?.end();
    if (!this.#used) return;
    this.#outbox = new Outbox();
    this.#exception = this.#missed = this.recorded = undefined;
    this.#resuming = false;
    this.#asking = this.#overdue = this.#used = false;
    if (this.#left.aborted) return this.#remove();
    await this.draw(await manager);
  }

  /** @param {Message} message */
  #send(message) {
    if (this.#left.aborted) return;
    if (!this.#drawn) this.#overdue = true; // The defaults must not show as though they were the reader's settings.
    this.#outbox.add(message);
    this.#python?.interrupt();
    this.recorded?.hear(message);
    if (!this.#outbox.empty) this.#pump();
  }

  /** @param {Message[]} answer To all that is in the outbox. */
  #showRecorded(answer) {
    [this.#outbox, this.#overdue] = [new Outbox(), false];
    for (const message of answer) this.#receive(message);
    this.#show();
  }

  /** @param {Message} message */
  #receive(message) {
    if (this.#work?.claims(message)) {
      this.#overdue = false;
      return this.#show();
    }
    this.#applied = this.#applied
      .then(() => {
        this.#outbox.overrule(message);
        return this.#widgets?.receive(message);
      })
      .catch(reportError);
  }

  async #pump() {
    if (!this.#python) this.#overdue = true;
    else if (!this.#asking) {
      this.#asking = true;
      let finish = () => {};
      this.#answered = new Promise((resolve) => (finish = () => resolve(undefined)));
      const resume = this.recorded?.handOver();
      this.#resuming = Boolean(resume);
      if (resume) await this.#ask(this.#python, resume);
      this.#resuming = false;
      for (let message; (message = this.#outbox.next());) await this.#ask(this.#python, message);
      this.#asking = this.#overdue = false;
      finish();
    }
    this.#show();
  }

  /**
   * @param {Python} python
   * @param {Message} message
   */
  async #ask(python, message) {
    this.#used = true;
    this.#missed = undefined;
    const answered = python.deliver(this.#element.id, message).catch((error) => {
      const { text, reload } = explain("Part of Python", error);
      this.#missed = { text: reload ? text : `${text} Repeat your last step to try again.`, reload };
      return String(error);
    });
    if (!this.#outbox.empty) python.interrupt();
    this.#show();
    const timer = setTimeout(() => {
      this.#overdue = true;
      this.#show();
    }, PATIENCE_MS);
    const gathered = Promise.race([answered, new Promise((resolve) => setTimeout(resolve, GATHERING_MS))]);
    this.#applied = this.#applied.then(() => gathered);
    const traceback = await answered;
    await this.#applied;
    clearTimeout(timer);
    if (traceback) console.error(traceback);
    this.#exception = traceback?.trim().split("\n").at(-1);
  }

  #show() {
    this.#status.show({
      ready: this.#drawn && Boolean(this.#python),
      pending: this.#asking || !this.#outbox.empty || Boolean(this.#work?.underWay),
      // Long work shows its own progress.
      overdue: this.#overdue && !this.#work?.underWay && !(this.#resuming && this.#outbox.empty),
      exception: this.#exception,
      failure: this.#failure ?? this.#missed,
    });
  }
}
