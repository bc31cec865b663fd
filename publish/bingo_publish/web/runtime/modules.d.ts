declare module "anywidget" {
  export default function define(base: object): Record<string, unknown>;
}

/** From the engine's widgets/kit. */
declare module "bingo-kit/download.js" {
  export function download(name: string, blob: Blob): string;
}

declare module "bingo-kit/patch.js" {
  export function patch(old: Element, fresh: Element): void;
}

declare module "bingo-kit/range.js" {
  const range: { render(view: { model: object; el: HTMLElement }): void };
  export default range;
}

declare module "mathjax";
declare module "plotly.js-basic-dist-min";

declare var MathJax: any;

/** Sphinx's, on the search page. */
declare const Search: { makeSearchSummary(page: string, stems: Set<string>, anchor: string): Element };
declare const Stemmer: new () => { stemWord(word: string): string };

/** From sphinx-copybutton and sphinx-togglebutton. */
declare const iconCopy: string;
declare function initToggleItems(): void;

/** In words, from package.json. */
declare const OLDEST_BROWSERS: string;

/** Given to widgets by the site, and absent in Jupyter. */
declare var loadPlotly: (() => Promise<any>) | undefined;
declare var typeset: ((formulas: Element[]) => Promise<void>) | undefined;
