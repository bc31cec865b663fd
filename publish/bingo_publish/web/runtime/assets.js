/**
 * The addresses of the built assets, from the script element that is running now.
 * @returns {Record<string, string>}
 */
export function assetAddresses() {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const names = Object.entries(JSON.parse(script.dataset.assets ?? ""));
  return Object.fromEntries(names.map(([part, name]) => [part, new URL(name, script.src).href]));
}
