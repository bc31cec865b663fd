// The half of audit.py and driver.py that runs in the page. Each check returns its faults, in words.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const seen = (el) => el.checkVisibility({ visibilityProperty: true });
const shown = (selector, within) => all(selector, within).filter(seen);
const named = (el) => el.outerHTML.slice(0, 130);
const style = (el, part) => getComputedStyle(el, part);
const words = (el) => el.innerText.replace(/\s+/g, " ").trim();

// Layout

const MAY_SCROLL = ".bingo-scroll, .pst-scrollable-table-container, mjx-container, .terminal pre, .python-output";
const scrollers = (within) =>
  all("*:not(svg *, mjx-container *, input, textarea, select)", within).filter(
    (el) => el.scrollWidth > el.clientWidth + 1 && /auto|scroll/.test(style(el).overflowX) && seen(el),
  );

function sideways(within = document.body) {
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? [`the page is ${scrollWidth} px wide`] : [];
  for (const box of scrollers(within)) {
    if (!box.matches(MAY_SCROLL)) faults.push(`scrolls sideways: ${named(box)}`);
    else if (!box.matches("[tabindex='0']")) faults.push(`scrolls, but takes no focus: ${named(box)}`);
  }
  return faults;
}

// Signals other than colour

const paint = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

/** The relative luminance of what an element's ancestors and it paint behind its text. */
function luminance(el) {
  const layers = [];
  for (let each = el; each; each = each.parentElement) layers.unshift(style(each).backgroundColor);
  for (const colour of ["white", ...layers]) {
    paint.fillStyle = colour;
    paint.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = Array.from(paint.getImageData(0, 0, 1, 1).data, (part) => (part / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const STATES = [
  [".bingo-grid", ".is-marked:not(.is-free) > span", ".bingo-cell:not(.is-marked, .is-free) > span"],
  [".bingo-tray", ".is-marked", ".bingo-ball:not(.is-marked, .is-empty)"],
  [".bingo-layout", ".is-won", "button:not(.is-won, :hover)"],
  [".widget-toggle-buttons, .bingo-chips", ".mod-active:enabled", "button:not(.mod-active, :hover)"],
];

function colourAlone(within = document) {
  const faults = [];
  for (const [group, ...states] of STATES) {
    for (const box of shown(group, within)) {
      const pair = states.map((state) => box.querySelector(state));
      if (pair.includes(null)) continue;
      const [dark, light] = pair.map((el) => luminance(el) + 0.05).sort((a, b) => a - b);
      if (light / dark < 3) faults.push(`on and off look alike in grey: ${named(pair[0])}`);
    }
  }
  for (const card of shown(".bingo-grid:not(:has(line.is-lit))", within)) {
    const pair = [".is-lit", ":not(.is-lit)"].map((state) =>
      card.querySelector(`.is-marked:not(.is-free)${state} > span`),
    );
    if (!pair.includes(null) && style(pair[0]).borderRadius === style(pair[1]).borderRadius)
      faults.push(`a pattern shows by colour alone: ${named(card.parentElement)}`);
  }
  for (const link of shown("article :is(p, li, dd, td) a[href]:not(.headerlink, .toctree-wrapper a)", within)) {
    const button = style(link).display !== "inline" && link.matches("[download]");
    if (!button && !style(link).textDecorationLine.includes("underline")) faults.push(`not underlined: ${named(link)}`);
  }
  for (const { data } of shown(".js-plotly-plot", within)) {
    const looks = Map.groupBy(data, ({ type, mode, line, marker }) =>
      [type, mode, line?.dash, line?.width, marker?.symbol].join(),
    );
    for (const alike of looks.values()) {
      const names = new Set(alike.map(({ name }) => name));
      const colours = new Set(alike.map(({ line, marker }) => line?.color ?? marker.color));
      if (names.size > 1 && colours.size > 1) faults.push(`series differ by colour alone: ${[...names]}`);
    }
  }
  return faults;
}

// What is said

const labelOf = (chart) => chart.closest("[role=img]")?.ariaLabel ?? "";

function unlabelledCharts(within = document) {
  return all(".bingo-plot:not(.bingo-hidden) .js-plotly-plot, .bingo-still svg", within)
    .filter((chart) => labelOf(chart).split(" ").length < 8 || !/\d/.test(labelOf(chart)))
    .map((chart) => `a chart's label gives no figure: "${labelOf(chart)}"`);
}

function nonsense(within = document.querySelector("main")) {
  const code = ".python-box, .cell_input, .highlight-python, code, dl.py";
  const faults = [];
  const look = (el, text) => {
    // In prose, None is a word.
    const none = el.closest(".live-cell") && /\bNone\b(?! of\b)/.test(text);
    if (none || /\b(nan|NaN|inf|Infinity|undefined)\b|\[object /.test(text)) faults.push(`shows "${text}"`);
  };
  for (const walk = document.createTreeWalker(within, NodeFilter.SHOW_TEXT); walk.nextNode(); ) {
    const { parentElement: el, data } = walk.currentNode;
    if (/nan|inf|undefined|none|object/i.test(data) && !el.closest(code) && seen(el)) look(el, data);
  }
  for (const el of all("[aria-label]", within)) look(el, el.ariaLabel);
  return faults;
}

// The keyboard

const CONTROLS = `a[href], button, input, select, textarea, summary, [contenteditable=true], [role=slider],
  [tabindex="0"]`;
const tabbing = { reached: new Set(), faults: [], lapped: false };

function ringed(el) {
  // A box that is hidden, or that fills its frame, is ringed by what holds it.
  return [el, el.closest(".bingo-rounded label, .cm-editor, .bd-search")].some((each) => {
    if (!each || each.getBoundingClientRect().width < 3) return false;
    const { outlineStyle, outlineWidth, outlineColor } = style(each);
    const drawn = outlineStyle === "auto" || (outlineStyle !== "none" && parseFloat(outlineWidth) >= 2);
    return drawn && outlineColor !== "rgba(0, 0, 0, 0)";
  });
}

function noteFocus({ key }) {
  const el = document.activeElement;
  if (key !== "Tab" || el === document.body) return;
  if (el === tabbing.reached.values().next().value && tabbing.reached.size > 1) tabbing.lapped = true;
  tabbing.reached.add(el);
  if (!ringed(el)) tabbing.faults.push(`no visible focus: ${named(el)}`);
}

/** Starts to watch the Tab key from the top of the page, and says how many stops to expect at most. */
function watchTab() {
  Object.assign(tabbing, { reached: new Set(), faults: [], lapped: false });
  addEventListener("keyup", noteFocus, true);
  return shown(CONTROLS).length;
}

function tabFaults() {
  removeEventListener("keyup", noteFocus, true);
  const reached = [...tabbing.reached];
  // A grid or a set of radio buttons is one stop, with the arrow keys inside it.
  const byArrows = (el) => reached.some((stop) => el.closest(".bingo-board")?.contains(stop));
  const missed = shown(CONTROLS).filter((el) => !el.disabled && !tabbing.reached.has(el) && !byArrows(el));
  if (!tabbing.lapped) return [`Tab is trapped at ${named(document.activeElement)}`];
  return [...tabbing.faults, ...missed.map((el) => `Tab never reaches ${named(el)}`)];
}

// Panels

// A list of exercises has hundreds of ticks, all alike, so its first stands for them.
const KINDS = {
  slider: "input[type=range]:enabled",
  switch: "input[type=checkbox]:enabled:not(.bingo-rounded *, .bingo-offers li + li *), .widget-toggle-button:enabled:not(.widget-toggle-buttons *)",
  choice: ".widget-toggle-buttons:has(button:enabled)",
  list: "select:enabled",
};

const nameOf = (el) =>
  el.ariaLabel ??
  (el.matches("label select") ? el.previousSibling : (el.labels?.[0] ?? el.querySelector(".widget-label") ?? el))
    .textContent.trim();

const settingOf = (el) =>
  ({
    slider: () => Number(el.ariaValueNow),
    list: () => el.selectedIndex,
    choice: () => all("button", el).findIndex((button) => button.ariaPressed === "true"),
    switch: () => el.checked ?? el.ariaPressed === "true",
  })[Object.keys(KINDS).find((kind) => el.matches(KINDS[kind]))]();

/** The controls on show, by kind and name. Each is tagged with that key, for the driver to find it by. */
function controls(panel) {
  const found = {};
  for (const el of all("[data-control]", panel)) delete el.dataset.control;
  for (const [kind, selector] of Object.entries(KINDS)) {
    for (const el of shown(selector, panel)) {
      let key = `${kind} ${nameOf(el)}`;
      while (key in found) key += "+";
      el.dataset.control = key;
      found[key] = settingOf(el);
    }
  }
  return found;
}

const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

// The defaults were computed at build time, on other hardware than the browser's answers.
const rounded = (_key, value) => (typeof value === "number" ? Number(value.toFixed(6)) : value);

const LIVE = "[role=status], [role=alert], [aria-live=polite]";
const lastSaid = new WeakMap();

/** Whether a live region of the panel has had news since this was last asked, or has within `patience` ms. */
async function announced(panel, patience) {
  if (!lastSaid.has(panel)) {
    lastSaid.set(panel, new Map(all(LIVE, panel).map((region) => [region, words(region)])));
    new MutationObserver(() => {
      const said = lastSaid.get(panel);
      for (const region of all(LIVE, panel)) {
        const text = seen(region) ? words(region) : "";
        if (text && text !== said.get(region)) panel.dataset.announced = "";
        said.set(region, text);
      }
    }).observe(panel, { childList: true, characterData: true, subtree: true });
  }
  for (const end = Date.now() + patience; !("announced" in panel.dataset) && Date.now() < end; ) await frame();
  return "announced" in panel.dataset && delete panel.dataset.announced;
}

/** What a panel shows and says, once Python has answered. */
async function reading(panel) {
  const cell = panel.closest(".live-cell");
  do await frame();
  while (cell.hasAttribute("data-pending"));
  await frame();
  for (const fold of all("details", panel)) fold.open = true;
  const ending = (change) => Number.isFinite(change.effect.getComputedTiming().endTime);
  for (const change of panel.getAnimations({ subtree: true }).filter(ending)) change.finish();
  const charts = shown(".js-plotly-plot", panel);
  const stale = cell.hasAttribute("data-stale") || cell.dataset.state !== "ready";
  return {
    settings: controls(panel),
    entered: all("input[type=text], textarea, .bingo-board button", panel).map((el) => el.value || el.ariaPressed),
    // A message beside a control is about the last thing done, and so is no result.
    results: shown(".bingo-output:not(.bingo-plot), .bingo-board, [role=status]:not(.bingo-unseen, .bingo-messages)", panel).map(
      (el) => words(el) + all("[aria-label], iframe", el).map((each) => each.srcdoc ?? each.ariaLabel + each.ariaPressed),
    ).filter(Boolean),
    spoken: shown(LIVE, panel).map(words),
    plotted: charts.map(({ data, layout }) => JSON.stringify([layout.yaxis.type, data.map(({ x, y }) => [x, y])], rounded)),
    labels: charts.map(labelOf),
    faults: [
      ...(stale ? [`out of date: ${words(cell.querySelector(".live-status"))}`] : []),
      ...[sideways, nonsense, colourAlone, unlabelledCharts].flatMap((check) => check(panel)),
    ],
  };
}

globalThis.audit = { sideways, colourAlone, unlabelledCharts, nonsense, watchTab, tabbing, tabFaults, reading, announced, frame };
