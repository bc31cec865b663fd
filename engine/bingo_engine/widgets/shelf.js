// One entry of this browser's storage. Python reads and writes its text; a damaged entry is left as it is.
const CHANGED = "bingo-shelf";

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  const key = model.get("key");
  let locked = false;
  el.setAttribute("role", "status");

  /**
   * @param {string} text
   * @param {Record<string, () => void>} actions
   */
  const say = (text, actions = {}) => {
    el.replaceChildren(Object.assign(document.createElement("p"), { className: "bingo-problem", textContent: text }));
    for (const [textContent, onclick] of Object.entries(actions)) {
      el.append(Object.assign(document.createElement("button"), { className: "jupyter-button", textContent, onclick }));
    }
  };
  const unkept = () =>
    say(`This browser's storage is full or switched off, so a reload will lose ${model.get("holds")}.`);

  const read = () => {
    locked = false;
    el.replaceChildren();
    try {
      model.send({ stored: localStorage.getItem(key) });
    } catch {
      model.send({ stored: null });
      unkept();
    }
  };

  /** @param {string} text */
  const write = (text) => {
    try {
      if (!locked) localStorage.setItem(key, text);
      if (!locked) el.replaceChildren();
    } catch {
      unkept();
    }
    // The page's other panels hear of it even if it could not be kept.
    dispatchEvent(new CustomEvent(CHANGED, { detail: { key, text, from: el } }));
  };

  /** @param {string} reason */
  const refuse = (reason) => {
    locked = true;
    say(`The saved record of ${model.get("holds")} cannot be read. ${reason} Nothing is saved until you discard it.`, {
      "Download the record"() {
        const href = URL.createObjectURL(new Blob([localStorage.getItem(key) ?? ""]));
        Object.assign(document.createElement("a"), { href, download: "bingo-record.json" }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      },
      "Discard the record"() {
        localStorage.removeItem(key);
        dispatchEvent(new StorageEvent("storage", { key }));
      },
    });
  };

  model.on("msg:custom", ({ text, damaged, unlink }) => {
    if (damaged) refuse(damaged);
    else write(text);
    // Otherwise a reload would open the link again, over whatever has been changed since.
    const kept = !el.hasChildNodes();
    if (unlink && kept && location.hash.includes(`_${unlink}_`)) {
      history.replaceState(history.state, "", location.href.split("#")[0]);
    }
  });

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("storage", (event) => event.key === key && read(), { signal });
  const hear = (/** @type {any} */ { detail }) =>
    detail.key === key && detail.from !== el && model.send({ stored: detail.text });
  addEventListener(CHANGED, hear, { signal });
  read();
  return () => listening.abort();
}

export default { render };
