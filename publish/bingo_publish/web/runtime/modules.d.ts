declare module "anywidget" {
  export default function define(base: object): Record<string, unknown>;
}

declare module "plotly.js-basic-dist-min";

/** Given to widgets by the site, and absent in Jupyter. */
declare var loadPlotly: (() => Promise<any>) | undefined;
