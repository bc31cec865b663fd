// Usage: node typeset.js OUT. Reads OUT/formulas.json, a list of [TeX, displayed], and writes OUT/typeset.json.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import mathjax from "mathjax";
import { manifest, packageFolder } from "./packages.js";

const [out] = process.argv.slice(2);
const fontURL = `mathjax-${manifest(packageFolder("mathjax")).version}/es5/output/chtml/fonts/woff-v2`;

const MathJax = await mathjax.init({
  loader: { load: ["input/tex-full", "output/chtml", "a11y/assistive-mml"] },
  tex: {
    // Only what the page's own MathJax has. An unknown command is then an error, and not red text.
    packages: ["base", "ams"],
    formatError: (/** @type {unknown} */ _input, /** @type {Error} */ error) => {
      throw error;
    },
  },
  chtml: { fontURL, matchFontHeight: false },
});
const { adaptor } = MathJax.startup;

/** @type {[string, boolean][]} */
const formulas = JSON.parse(readFileSync(join(out, "formulas.json"), "utf8"));
const markup = formulas.map(([tex, display]) => {
  try {
    const formula = MathJax.tex2chtml(tex, { display });
    if (display) adaptor.setAttribute(formula, "tabindex", "0"); // A wide one scrolls, by keyboard too.
    return adaptor.outerHTML(formula);
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}, in ${tex}`);
    process.exitCode = 1;
  }
});
const style = adaptor.textContent(MathJax.chtmlStylesheet());
writeFileSync(join(out, "typeset.json"), JSON.stringify({ markup, style }));
