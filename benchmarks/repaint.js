// Runs in a live page. Times the steps of a slider, alone or beside a bare Plotly.react that makes the same change.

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

const timed = async (work) => {
  await rest();
  const start = performance.now();
  await work();
  await painted();
  return performance.now() - start;
};

function step(slider, by) {
  slider.stepUp(by);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Whether the text, or a panel in view, has still to catch up. */
const behind = () =>
  "behind" in document.documentElement.dataset ||
  [...document.querySelectorAll(".live-cell[data-pending]")].some((cell) => {
    const { top, bottom } = cell.getBoundingClientRect();
    return top < innerHeight && bottom > 0;
  });

/** Times steps of any slider, until all that is in view has been repainted. The rest is done between steps. */
globalThis.timeSteps = async (slider, count) => {
  const times = [];
  for (let each = 0; each < count; each++) {
    const caughtUp = (resolve) => {
      const watch = new MutationObserver(() => behind() || (watch.disconnect(), resolve()));
      watch.observe(document.documentElement, { attributeFilter: ["data-pending", "data-behind"], subtree: true });
      step(slider, 1);
    };
    times.push(await timed(() => new Promise(caughtUp)));
    await new Promise((resolve) => setTimeout(resolve, 400));
    while (document.querySelector(".live-cell[data-pending]")) await rest();
  }
  return times;
};

/** Makes a move. If the panel then shows progress, presses Stop and says how long that took. */
async function moveOrStop(slider, by) {
  const cell = slider.closest(".live-cell");
  const [footer, answer] = [cell.querySelector(".live-widgets .bingo-footer"), answered(cell)];
  let pressed;
  const watch = new MutationObserver(() => {
    if (pressed || !footer.querySelector(".bingo-work:not([hidden]) progress:not([hidden])")) return;
    pressed = performance.now();
    footer.querySelector("button[name=stop]").click();
  });
  watch.observe(footer, { attributeFilter: ["class"] });
  step(slider, by);
  await answer;
  watch.disconnect();
  return pressed && performance.now() - pressed;
}

/** The next places up, or if there are too few of those then also the next down; and last the top. */
function placesToVisit(slider, count) {
  const [least, start, most] = [slider.min, slider.value, slider.max].map(Number);
  const run = (length, by) => Array.from({ length: Math.max(0, length) }, (_, i) => start + by * (i + 1));
  const near = [...run(most - start - 1, 1), ...run(start - least, -1)].slice(0, count);
  return most > start ? [...near, most] : near;
}

globalThis.timeSlider = async (slider, count) => {
  const { react } = await globalThis.loadPlotly();
  const [steps, bare, stops] = [[], [], []];
  const canvas = [...slider.closest(".bingo-panel").querySelectorAll(".js-plotly-plot")].find((it) => it.clientWidth);
  const figure = () => canvas && JSON.stringify([canvas.data, canvas.layout]);
  let stop;
  for (const place of placesToVisit(slider, count)) {
    const before = figure();
    const time = await timed(async () => (stop = await moveOrStop(slider, place - slider.valueAsNumber)));
    if (stop) stops.push(stop);
    else steps.push(time);
    if (stop || before === figure()) continue;
    const [from, to] = [JSON.parse(before), JSON.parse(figure())];
    await timed(() => react(canvas, ...from));
    bare.push(await timed(() => react(canvas, ...to)));
  }
  return { steps, bare, stops };
};

/** Times a press of an answer box's Check, until its verdict is painted. */
globalThis.timeAnswer = (box) => {
  const [input, reply] = [box.querySelector("input"), box.querySelector("[role=status]")];
  input.value = String(1 + Number(input.value));
  input.dispatchEvent(new Event("input"));
  const marked = (resolve) => {
    const watch = new MutationObserver(() => (watch.disconnect(), resolve()));
    watch.observe(reply, { childList: true });
    box.querySelector(".answer-check").click();
  };
  return timed(() => new Promise(marked));
};

/** Times a press of a panel's button, until the panel is at rest. */
globalThis.timePress = (button) =>
  timed(() => {
    const answer = answered(button.closest(".live-cell"));
    button.click();
    return answer;
  });
