// Runs in a live page. Times steps of one slider, then a bare Plotly.react of each figure that they drew.

/** Resolves once the next frame has been painted. */
const painted = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    }),
  );

const rest = () => new Promise((resolve) => setTimeout(resolve, 60));

const answered = (cell) =>
  new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      if (cell.hasAttribute("data-pending")) return;
      watch.disconnect();
      resolve();
    });
    watch.observe(cell, { attributeFilter: ["data-pending"] });
  });

globalThis.timeSlider = async (slider, keys) => {
  const plotly = await globalThis.loadPlotly();
  const { react } = plotly;
  const [steps, bare, figures] = [[], [], []];
  let drawn = [];
  plotly.react = (...figure) => (drawn.push(figure), react(...figure));
  for (const key of keys) {
    await rest();
    drawn = [];
    const start = performance.now();
    const answer = answered(slider.closest(".live-cell"));
    slider.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await answer;
    await painted();
    steps.push(performance.now() - start);
    if (drawn.length) figures.push(drawn.at(-1));
  }
  plotly.react = react;
  for (const [canvas, ...parts] of figures) {
    const figure = JSON.parse(JSON.stringify(parts));
    await rest();
    const start = performance.now();
    await react(canvas, ...figure);
    await painted();
    bare.push(performance.now() - start);
  }
  return { steps, bare };
};
