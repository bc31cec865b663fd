/** Attributes that the page or the reader sets, and Python's markup knows nothing of. */
const OURS = ["tabindex", "open"];

/**
 * Make what is in `old` look like what is in `fresh`, keeping its nodes where they still fit. So focus stays put,
 * and the browser is spared styles and layout.
 * @param {Element} old
 * @param {Element} fresh
 */
export function patch(old, fresh) {
  const [nodes, all] = [[...old.childNodes], [...fresh.childNodes]];
  for (const spare of nodes.splice(all.length)) spare.remove();
  old.append(...all.slice(nodes.length));
  nodes.forEach((node, i) => {
    const wanted = all[i];
    if (node.isEqualNode(wanted)) return;
    // What is folded away has no styles or layout to spare.
    const isFolded = old instanceof HTMLDetailsElement && !old.open && node.nodeName !== "SUMMARY";
    if (isFolded || node.nodeName !== wanted.nodeName) return node.replaceWith(wanted);
    if (!(node instanceof Element && wanted instanceof Element)) return void (node.nodeValue = wanted.nodeValue);
    for (const name of node.getAttributeNames()) {
      if (!OURS.includes(name) && !wanted.hasAttribute(name)) node.removeAttribute(name);
    }
    for (const { name, value } of wanted.attributes) {
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
    patch(node, wanted);
  });
}
