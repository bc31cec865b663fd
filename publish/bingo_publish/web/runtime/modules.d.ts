declare module "anywidget" {
  export default function define(base: object): Record<string, unknown>;
}

declare module "mathjax";
declare module "plotly.js-basic-dist-min";

declare var MathJax: any;

/** Given to widgets by the site, and absent in Jupyter. */
declare var loadPlotly: (() => Promise<any>) | undefined;
declare var typeset: ((formulas: Element[]) => Promise<void>) | undefined;
