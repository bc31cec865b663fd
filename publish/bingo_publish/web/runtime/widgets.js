// Draws one cell's ipywidgets, and turns what the reader does to them into messages.
/** @import { CellData, Message } from "./types.js" */
import "./polyfills.js";
import * as base from "@jupyter-widgets/base";
import { base64ToBuffer, bufferToBase64, ManagerBase } from "@jupyter-widgets/base-manager";
import * as controls from "@jupyter-widgets/controls";
import { Widget } from "@lumino/widgets";
import defineAnywidget from "anywidget";
import { patch } from "bingo-kit/patch.js";

/** The stock view writes all its HTML anew. */
class HTMLView extends controls.HTMLView {
  update() {
    patch(this.content, Object.assign(document.createElement("div"), { innerHTML: this.model.get("value") }));
    controls.StringView.prototype.update.call(this);
  }
}

/** @type {Record<string, Record<string, any>>} */
const MODULES = {
  "@jupyter-widgets/base": base,
  "@jupyter-widgets/controls": { ...controls, HTMLView },
  anywidget: defineAnywidget(base),
};

export class Widgets extends ManagerBase {
  /** Without a typesetter, the controls call on MathJax 2, which the site does not have. */
  _rendermime = { latexTypesetter: { typeset() {} } };
  #send;
  /** @type {base.DOMWidgetView | undefined} */
  #view;
  /** @type {Map<string, {message?: Function, close?: Function}>} */
  #handlers = new Map();
  /** @type {Function[]} */
  #unacknowledged = [];

  /** @param {(message: Message) => void} send */
  constructor(send) {
    super();
    this.#send = send;
  }

  /**
   * Draws the default state in `host`, which must be in the document.
   * @param {CellData} cell
   * @param {HTMLElement} host
   */
  async draw({ root, models }, host) {
    await this.set_state({ version_major: 2, version_minor: 0, state: structuredClone(models) });
    const view = await this.create_view(/** @type {base.DOMWidgetModel} */ (await this.get_model(root)));
    this.#view = view;
    if (!host.isConnected) return; // The reader has left.
    Widget.attach(view.luminoWidget, host);
    // A model takes an update only once it has drawn itself, so empty ones tell when all have.
    const nothing = { method: "update", state: {} };
    await Promise.all(
      Object.keys(models).map((model) =>
        this.receive({ type: "comm_msg", model, data: nothing, buffers: [] }),
      ),
    );
  }

  /** Takes the widgets off the page, so that their scripts stop listening to it. */
  remove() {
    // Lumino refuses to take off the page what has left it already, with its chapter.
    if (!this.#view?.el.isConnected) this.#view?.luminoWidget.clearFlag(Widget.Flag.IsAttached);
    this.#view?.remove();
    this.#view = undefined;
  }

  /** anywidget holds on to each model, and so to its whole chapter, until that is closed. */
  async close() {
    this.remove();
    this.disconnect(); // A widget's timer may yet try to speak.
    await this.clear_state();
  }

  /**
   * Applies a message from Python.
   * @param {Message} message
   */
  async receive({ type, model, data, buffers }) {
    const views = buffers.map((buffer) => new DataView(base64ToBuffer(buffer)));
    if (type === "comm_open") {
      const { state } = data;
      base.put_buffers(state, data.buffer_paths ?? [], views);
      const { _model_name: model_name, _model_module: model_module } = state;
      await this.new_model({ model_id: model, model_name, model_module, model_module_version: "*" }, state);
    } else {
      await this.get_model(model);
      const handler = this.#handlers.get(model)?.[type === "comm_msg" ? "message" : "close"];
      await handler?.({ content: { data }, buffers: views });
    }
  }

  /**
   * `set_state` makes models without comms, and those would be mute.
   * @param {base.IModelOptions} options
   * @param {any} state
   */
  new_model(options, state) {
    return super.new_model({ ...options, comm: this.#comm(String(options.model_id)) }, state);
  }

  /**
   * @param {string} model
   * @returns {base.IClassicComm}
   */
  #comm(model) {
    /** @type {{message?: Function, close?: Function}} */
    const handlers = {};
    this.#handlers.set(model, handlers);
    return {
      comm_id: model,
      target_name: this.comm_target_name,
      open: () => "",
      close: () => "",
      on_msg: (handler) => (handlers.message = handler),
      on_close: (handler) => (handlers.close = handler),
      send: (data, callbacks, _metadata, buffers = []) => {
        this.#acknowledge();
        const encoded = buffers.map((buffer) => bufferToBase64(bytesOf(buffer)));
        this.#send({ type: "comm_msg", model, data: JSON.parse(JSON.stringify(data)), buffers: encoded });
        if (callbacks?.iopub?.status) this.#unacknowledged.push(callbacks.iopub.status);
        queueMicrotask(() => this.#acknowledge());
        return base.uuid();
      },
    };
  }

  /**
   * A model holds back further changes until its kernel is idle, and a click could overtake them.
   * So it is told "idle" at once, and the waiting is left to the outbox, which keeps the order.
   */
  #acknowledge() {
    while (this.#unacknowledged.length)
      this.#unacknowledged.shift()?.({ content: { execution_state: "idle" } });
  }

  /**
   * @param {string} name
   * @param {string} module
   */
  async loadClass(name, module) {
    const found = MODULES[module]?.[name];
    if (!found) throw new Error(`The site has no front end for ${name} of ${module}`);
    return found;
  }

  async _get_comm_info() {
    return {};
  }

  /** @returns {Promise<never>} */
  async _create_comm() {
    throw new Error("Widgets are made in Python, not in the page");
  }
}

/** @param {ArrayBuffer | ArrayBufferView} buffer */
function bytesOf(buffer) {
  if (!ArrayBuffer.isView(buffer)) return buffer;
  return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength).slice().buffer;
}
