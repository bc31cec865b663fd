/** Attributes that the page or the reader sets, and Python's markup knows nothing of. */
const OURS = ["tabindex", "open"];

/** @param {Element} el */
const outline = (el) => Array.from(el.childNodes, (node) => node.nodeName).join();

/**
 * Make what is in `old` look like what is in `fresh`, keeping its nodes where they still fit. So focus stays put,
 * and the browser is spared styles and layout.
 * @param {Element} old
 * @param {Element} fresh
 */
export function patch(old, fresh) {
  if (outline(old) !== outline(fresh)) return old.replaceChildren(...fresh.childNodes);
  old.childNodes.forEach((node, i) => {
    const wanted = fresh.childNodes[i];
    if (node.isEqualNode(wanted)) return;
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
