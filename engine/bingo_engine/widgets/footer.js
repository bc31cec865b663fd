// The foot of a panel. Python makes and reads links; downloads are of what the page shows.

/**
 * @param {string} href
 * @param {string} download
 */
const save = (href, download) => Object.assign(document.createElement("a"), { href, download }).click();

/** @param {string} text */
function csvCell(text) {
  const number = /^[-−+]?\d[\d,]*(\.\d+)?%?$/.test(text);
  // A spreadsheet would run the first kind as a formula, and take the second for a date.
  const misread = /^[-=+@＝＋－＠]|^\d{1,4}\/\d{1,4}$/.test(text);
  return `"${number ? text.replace("−", "-") : (misread ? "'" : "") + text.replaceAll('"', '""')}"`;
}

/** @param {HTMLTableElement} table */
function csv(table) {
  const rows = Array.from(table.rows, (row) =>
    Array.from(row.cells, (cell) => {
      const copy = /** @type {Element} */ (cell.cloneNode(true));
      const exact = copy.querySelector(".bingo-exact");
      exact?.remove();
      return { text: (copy.textContent ?? "").trim(), exact: exact?.textContent?.replace(" = ", "") ?? "" };
    }),
  );
  const lines = rows.map((cells, line) =>
    cells.flatMap(({ text, exact }, column) =>
      rows.some((row) => row[column]?.exact) ? [text, line ? exact : `${text} (exact)`] : [text],
    ),
  );
  return lines.map((cells) => `${cells.map(csvCell).join(",")}\r\n`).join("");
}

/** @param {Element | null} within */
const slugOf = (within) => within?.querySelector("[data-slug]")?.getAttribute("data-slug");

/** The page's cells that hold a panel, drawn yet or not. JupyterLab has none. */
const panelCells = () => Array.from(document.querySelectorAll(".live-cell")).filter(slugOf);

/** @param {string | null | undefined} slug */
const namesakes = (slug) => panelCells().filter((cell) => slugOf(cell) === slug);

/** The cell that the address links to. If it names none, the first one gets the link, and refuses it. */
function linked() {
  if (!/^#bingo\d/.test(location.hash)) return undefined;
  const [version, slug, index] = location.hash.slice(1).split("_");
  const cell = namesakes(slug)[Number(index)];
  if (cell) return { cell, fragment: location.hash.slice(1) };
  return { cell: namesakes(slug)[0] ?? panelCells()[0], fragment: `${version}_-_0_-` };
}

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  const news = document.createElement("p");
  news.setAttribute("aria-live", "polite");
  const byHand = Object.assign(document.createElement("input"), { readOnly: true, ariaLabel: "Link" });
  byHand.addEventListener("focus", () => byHand.select());
  const cell = () => el.closest(".live-cell");
  const panel = () => el.closest(".bingo-panel");

  const say = (text = "", problem = false) => {
    Object.assign(news, { textContent: text, className: problem ? "bingo-problem" : "" });
    byHand.remove();
  };

  /** @param {string} fragment */
  const copy = async (fragment) => {
    const link = `${location.href.split("#")[0]}#${fragment}`;
    const typed = panel()?.querySelector(".widget-text") ? " It includes what is typed here." : "";
    try {
      await navigator.clipboard.writeText(link);
      say(`Link copied.${typed}`);
    } catch {
      say(`Copy this link.${typed}`);
      el.appendChild(Object.assign(byHand, { value: link })).focus();
    }
  };

  const actions = {
    link() {
      model.send({ copy: namesakes(slugOf(panel())).findIndex((each) => each === cell()) });
    },
    reset() {
      // Otherwise a reload would bring the link's settings back.
      if (linked()?.cell === cell()) history.replaceState(history.state, "", location.href.split("#")[0]);
      model.send({ reset: true });
    },
    table() {
      const tables = panel()?.querySelectorAll("table:not(.bingo-hidden *)") ?? [];
      const text = Array.from(tables, (table) => csv(/** @type {HTMLTableElement} */ (table))).join("\r\n");
      const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv;charset=utf-8" }));
      save(href, `${slugOf(panel())}.csv`);
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      say("Table downloaded.");
    },
    chart() {
      const detail = (/** @type {Promise<string>} */ picture) =>
        picture.then(
          (href) => {
            save(href, `${slugOf(panel())}.png`);
            say("Chart downloaded.");
          },
          () => say("The chart is not drawn yet; try again when it is.", true),
        );
      panel()?.querySelector(".bingo-plot")?.dispatchEvent(new CustomEvent("bingo-picture", { detail }));
    },
  };
  const labels = { link: "Copy link", reset: "Reset", table: "Table as CSV", chart: "Chart as image" };
  for (const name of /** @type {(keyof typeof labels)[]} */ (Object.keys(labels))) {
    const button = el.appendChild(document.createElement("button"));
    Object.assign(button, { type: "button", className: `is-${name}`, textContent: labels[name] });
    button.addEventListener("click", () => {
      say();
      actions[name]();
    });
  }
  el.append(news);
  model.on("msg:custom", ({ link, note, problem }) => (link ? copy(link) : say(problem ?? note, !!problem)));

  const open = () => {
    const link = linked();
    if (!link || link.cell !== cell() || !el.isConnected) return;
    say("Opening the link…");
    model.send({ open: link.fragment });
    link.cell.scrollIntoView({ behavior: "instant" });
  };
  let timer = 0;
  // A view is rendered before it is put in its place. Frames would not come in a background tab.
  const attach = () => (el.isConnected ? open() : void (timer = window.setTimeout(attach, 10)));
  attach();
  addEventListener("hashchange", open);
  return () => {
    clearTimeout(timer);
    removeEventListener("hashchange", open);
  };
}

export default { render };
