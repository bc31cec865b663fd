// Plotly.react builds a whole chart again. Most moves of a slider change only its points and the ends of its axes, and
// plotly can move those in a half to three quarters of the time.
/** @import { Plotly } from "./plotting.js" */

const CONFIG = { displayModeBar: false, typesetMath: false };
const AT_ONCE = { mode: "immediate", frame: { duration: 0, redraw: false }, transition: { duration: 0 } };

/**
 * A figure in parts, as text, since plotly writes into what it is given.
 * @param {any[]} data
 * @param {any} layout
 */
function parts(data, { xaxis: { tickvals, ticktext, ...xaxis }, yaxis: { range, ...yaxis }, ...layout }) {
  const looks = data.map((trace) => ({ ...trace, x: 0, y: 0, hovertext: 0 }));
  // A line needs no room beyond its ends, so only the furthest of those count.
  const along = data.flatMap(({ mode, x }) => (mode === "lines" ? x : []));
  const others = data.map(({ mode, x }) => mode === "lines" || x);
  const across = JSON.stringify([Math.min(...along), Math.max(...along), others, tickvals, ticktext]);
  return { fixed: JSON.stringify([looks, xaxis, yaxis, layout]), across, up: String(range) };
}

/**
 * @param {Plotly} plotly
 * @param {any} canvas
 * @returns {(data: any[], layout: any) => Promise<unknown>} Draws a figure there, and settles when it shows.
 */
export function redrawing(plotly, canvas) {
  /** @type {ReturnType<typeof parts> | undefined} */
  let shown;
  let [animation, asked] = [Promise.resolve(), 0];
  return async (data, layout) => {
    // An animation lasts until the next frame, and a figure that is drawn meanwhile gets no range for its axes.
    const turn = ++asked;
    await animation;
    if (turn !== asked) return;
    const [before, now] = [shown, (shown = parts(data, layout))];
    if (now.fixed !== before?.fixed) return plotly.react(canvas, data, layout, CONFIG);

    const ends = {
      ...(now.across !== before.across && { "xaxis.autorange": true }),
      ...(now.up !== before.up && { "yaxis.range": layout.yaxis.range }),
    };
    const isRescaled = Object.keys(ends).length > 0;
    data.forEach(({ x, y, hovertext }, i) => Object.assign(canvas.data[i], { x, y, hovertext }));
    Object.assign(canvas.layout.xaxis, { tickvals: layout.xaxis.tickvals, ticktext: layout.xaxis.ticktext });
    // A frame has plotly read all that again, and draw the traces that it names. New ends draw them anyway.
    const read = new Promise((resolve) => canvas.once("plotly_transitioning", resolve));
    // A title is not moved from here on, but one with a standoff would still have each new label measured.
    const axes = [canvas.layout.xaxis, canvas.layout.yaxis].filter((axis) => !axis.automargin);
    const titles = axes.map(({ title }) => title);
    for (const axis of axes) axis.title = { text: axis.title.text };
    animation = plotly.animate(canvas, { data: isRescaled ? [] : data.map(() => ({})) }, AT_ONCE);
    await read;
    axes.forEach((axis, i) => (axis.title = titles[i]));
    if (isRescaled) await plotly.relayout(canvas, ends);
  };
}
