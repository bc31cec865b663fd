import { plot } from "./plotting.js";
import { pointing } from "./pointing.js";

const page = /** @type {{loadPlotly?: () => Promise<any>, bingoPlotly?: Promise<any>}} */ (globalThis);

/** @param {import("@anywidget/types").AnyModel} model */
function plotlyFromKernel(model) {
  return new Promise((resolve) => {
    model.on("msg:custom", (_message, [source]) => {
      // Offered a CommonJS `module`, plotly.js leaves the page's globals alone.
      const module = { exports: {} };
      new Function("module", "exports", "define", new TextDecoder().decode(source))(module, module.exports);
      page.bingoPlotly = Promise.resolve(module.exports);
      resolve(page.bingoPlotly);
    });
    model.send({});
  });
}

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  const loading = page.loadPlotly?.() ?? page.bingoPlotly ?? plotlyFromKernel(model);
  const { show, stop } = plot(el, loading, model.get("description") ? pointing(model, el) : undefined);
  const update = () => show(model.get("figure"), model.get("summary"));
  model.on("change:figure", update);
  // anywidget drops the listener by which a view follows its classes.
  model.on("change:_dom_classes", () => el.classList.toggle("bingo-fresh", model.get("_dom_classes").includes("bingo-fresh")));
  update();
  return stop;
}

export default { render };
