// Python boxes. Each has a Python of its own, so that Stop can end it without harming the page's widgets.
import { assetAddresses } from "./assets.js";
import { Python } from "./python.js";

const KEY = "exact-bingo/code/1/";
const assets = assetAddresses();

class Box {
  #element;
  #starter;
  #key;
  #status;
  #output;
  #buttons;
  #attempts = 0;
  /** @type {import("@codemirror/view").EditorView | undefined} */
  #editor;
  /** @type {Python | undefined} */
  #python;

  /** @param {HTMLElement} element */
  constructor(element) {
    const part = (/** @type {string} */ selector) =>
      /** @type {HTMLButtonElement} */ (element.querySelector(selector));
    this.#element = element;
    this.#key = KEY + element.dataset.name;
    this.#starter = part(".python-source").textContent ?? "";
    this.#status = part("[role=status]");
    this.#output = part(".python-output");
    this.#buttons = { run: part("[name=run]"), stop: part("[name=stop]"), restore: part("[name=restore]") };
    this.#buttons.run.onclick = () => this.#run();
    this.#buttons.stop.onclick = () => this.#end("stopped", "Stopped.");
    this.#buttons.restore.onclick = () => this.#restore();
    if (location.protocol === "file:") {
      this.#status.textContent = "Python cannot start in a page opened as a file.";
    } else {
      this.#show("idle", "");
    }
  }

  /** Puts the editor in place of the listing. Gives nothing if it could not be downloaded. */
  async edit() {
    if (this.#editor) return this.#editor;
    try {
      /** @type {typeof import("./editor.js")} */
      const { editor } = await import(`${assets["editor.js"]}#${this.#attempts}`);
      const actions = { run: () => this.#run(), changed: (/** @type {string} */ text) => this.#save(text) };
      this.#editor ??= editor(this.#saved() ?? this.#starter, actions);
      this.#element.prepend(this.#editor.dom);
    } catch {
      this.#attempts++; // A browser remembers a failed import by its whole address.
      this.#show("error", "The editor could not be downloaded. Press Run to try again.");
    }
    return this.#editor;
  }

  #saved() {
    try {
      const { source } = JSON.parse(localStorage.getItem(this.#key) ?? "{}");
      return typeof source === "string" ? source : undefined;
    } catch {
      return undefined; // Storage is switched off, or the entry is damaged.
    }
  }

  /** @param {string} source */
  #save(source) {
    try {
      if (source === this.#starter) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, JSON.stringify({ source }));
    } catch {
      this.#status.textContent = "This browser will not keep your program. Copy it before you leave.";
    }
  }

  async #restore() {
    const editor = await this.edit();
    if (!editor) return;
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: this.#starter } });
    editor.focus();
    this.#status.textContent = "Back to the first version. Ctrl+Z (⌘Z) brings yours back.";
  }

  async #run() {
    const editor = await this.edit();
    if (!editor || this.#element.dataset.state === "running") return;
    this.#output.replaceChildren();
    this.#output.hidden = true;
    this.#show("running", this.#python ? "Running…" : "Starting Python…");
    const python = (this.#python ??= new Python(assets));
    let started = false;
    try {
      await Promise.race([python.started, python.crashed]);
      started = true;
      this.#show("running", "Running…");
      const running = python.run(editor.state.doc.toString(), (text) => this.#print(text));
      const error = await Promise.race([running, python.crashed]);
      if (error) this.#print(Object.assign(document.createElement("samp"), { textContent: error }));
      this.#show(error ? "error" : "done", error ? "The program has an error." : "Finished.");
    } catch {
      const cause = started ? "Python has stopped, perhaps for lack of memory." : "Python could not start.";
      this.#end("error", `${cause} Press Run to try again.`);
    }
  }

  /** @param {string | Node} item */
  #print(item) {
    this.#output.hidden = false;
    this.#output.append(item);
  }

  /**
   * @param {"stopped" | "error"} state
   * @param {string} text
   */
  #end(state, text) {
    this.#python?.stop();
    this.#python = undefined;
    this.#show(state, text);
  }

  /**
   * @param {"idle" | "running" | "done" | "stopped" | "error"} state
   * @param {string} text
   */
  #show(state, text) {
    const { run, stop, restore } = this.#buttons;
    const focused = document.activeElement === run || document.activeElement === stop;
    this.#element.dataset.state = state;
    this.#status.textContent = text;
    run.disabled = restore.disabled = state === "running";
    stop.disabled = !run.disabled;
    if (focused) (run.disabled ? stop : run).focus({ preventScroll: true });
  }
}

for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".python-box"))) {
  const box = new Box(element);
  if (location.protocol === "file:") continue;
  const nearing = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      nearing.disconnect();
      box.edit();
    },
    { rootMargin: "100% 0px" },
  );
  nearing.observe(element);
}
