// The build typesets a page's formulas. MathJax is fetched only for those that a widget adds.

/**
 * @param {string} address Of MathJax's script.
 * @param {() => Promise<unknown>} load Runs that script.
 * @returns {(formulas: Element[]) => Promise<void>}
 */
export function typesetter(address, load) {
  /** @type {Promise<any> | undefined} */
  let started;
  const start = async () => {
    globalThis.MathJax = {
      loader: { paths: { mathjax: new URL(".", address).href.slice(0, -1) } },
      startup: { typeset: false },
      options: { enableMenu: false },
      chtml: { matchFontHeight: false }, // The style sheet sees to that.
    };
    await load();
    await globalThis.MathJax.startup.promise;
  };
  return async (formulas) => {
    await (started ??= start());
    globalThis.MathJax.typesetClear();
    globalThis.MathJax.typeset(formulas.filter((formula) => formula.isConnected));
    for (const formula of formulas) formula.querySelector("[display=true]")?.setAttribute("tabindex", "0");
  };
}
