/**
 * Lets a mouse, a finger or the arrow keys point at one of a chart's bars, which stand one unit apart.
 * @param {import("@anywidget/types").AnyModel} model
 * @param {HTMLElement} el
 * @returns {() => void} To be called whenever the chart has been drawn.
 */
export function pointing(model, el) {
  const band = Object.assign(document.createElement("div"), { className: "bingo-pointer", tabIndex: 0 });
  band.setAttribute("role", "slider");
  band.setAttribute("aria-label", model.get("description"));
  /** @returns {{x: number[], hovertext: string[]} | undefined} */
  const bars = () => /** @type {any} */ (el.querySelector(".js-plotly-plot"))?.data?.[0];

  /** Where plotly has put the bars, in the element's own pixels. */
  const area = () => {
    const chart = /** @type {any} */ (el.querySelector(".js-plotly-plot"));
    const [inside, range] = [chart?.querySelector(".nsewdrag"), chart?.layout?.xaxis?.range];
    if (!inside || !range) return undefined;
    const [left, top, width, height] = ["x", "y", "width", "height"].map((name) => Number(inside.getAttribute(name)));
    return { left, top, height, first: range[0], unit: width / (range[1] - range[0]) };
  };

  const show = () => {
    const [all, box, at] = [bars(), area(), model.get("value")];
    if (!all || !box) return;
    const left = box.left + (at - 0.5 - box.first) * box.unit;
    const attributes = {
      style: `left:${left}px;top:${box.top}px;width:${box.unit}px;height:${box.height}px`,
      "aria-valuemin": String(all.x[0]),
      "aria-valuemax": String(all.x.at(-1)),
      "aria-valuenow": String(at),
      "aria-valuetext": all.hovertext[all.x.indexOf(at)],
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (band.getAttribute(name) !== value) band.setAttribute(name, value);
    }
    if (!band.isConnected) el.append(band);
  };

  /** @param {number} place */
  const point = (place) => {
    const places = bars()?.x;
    if (!places) return;
    model.set("value", Math.max(places[0], Math.min(place, places[places.length - 1])));
    model.save_changes();
  };

  /** @param {PointerEvent} event */
  const follow = (event) => {
    const box = area();
    // A finger that moves may be scrolling, so it points only when it lifts.
    if (!box || (event.pointerType === "touch" && event.type === "pointermove")) return;
    const along = event.clientX - el.getBoundingClientRect().left - box.left;
    if (along >= 0) point(Math.round(box.first + along / box.unit));
  };
  el.addEventListener("pointermove", follow);
  el.addEventListener("pointerup", follow);

  band.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -Infinity, End: Infinity }[event.key];
    if (!move || event.altKey || event.metaKey) return;
    // The book's theme and JupyterLab both have their own uses for the arrow keys.
    event.preventDefault();
    event.stopPropagation();
    point(model.get("value") + move);
  });
  band.dataset.lmSuppressShortcuts = "true";
  model.on("change:value", show);
  return show;
}
