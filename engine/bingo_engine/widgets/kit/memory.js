// Reports what storage and the address hold for a panel. Python reads and writes the text; this only keeps it.
import { download } from "./download.js";
import { isEmbedded } from "./embedding.js";
import { indexOf, panelCells } from "./places.js";

const CHANGED = "bingo-stored";

/** The cell that the address links to. If it names none, the first one gets the link, and refuses it. */
function linked() {
  if (!/^#bingo\d/.test(location.hash)) return undefined;
  const [version, key, index] = location.hash.slice(1).split("_");
  const cell = panelCells(key)[Number(index)];
  if (cell) return { cell, fragment: location.hash.slice(1) };
  return { cell: panelCells(key)[0] ?? panelCells()[0], fragment: `${version}_-_0_-` };
}

/**
 * @param {import("@anywidget/types").AnyModel} model
 * @param {HTMLElement} el
 * @param {AbortSignal} signal
 */
export function remember(model, el, signal) {
  // An embedded panel opens as its address says, every time. Its frame may forbid storage and history.
  if (isEmbedded()) {
    const open = () => location.hash && model.send({ stored: {}, link: location.hash.slice(1) });
    addEventListener("hashchange", open, { signal });
    return void open();
  }
  const cell = el.closest(".live-cell");
  const body = el.closest(".bingo-panel")?.querySelector(".bingo-body");
  const notices = el.appendChild(document.createElement("div"));
  notices.setAttribute("role", "status");
  const inTab = `exact-bingo/tab/${location.pathname}#${model.get("key")}_${indexOf(el)}`;
  /** @type {[string, [string, string]][]} */
  const declared = Object.entries(model.get("entries"));
  // A notebook's panel starts afresh whenever its cell is run.
  const entries = declared
    .filter(([, [key]]) => key || cell)
    .map(([name, [key, holds]]) => ({
      name,
      holds,
      key: key || inTab,
      shared: Boolean(key),
      storage: () => (key ? localStorage : sessionStorage),
      locked: false,
      notice: notices.appendChild(document.createElement("div")),
    }));
  /** @typedef {(typeof entries)[number]} Entry */

  /**
   * @param {Entry} entry
   * @param {string} text
   * @param {Record<string, () => void>} actions
   */
  const say = ({ notice }, text = "", actions = {}) => {
    notice.replaceChildren();
    if (text) notice.append(Object.assign(document.createElement("p"), { className: "bingo-problem", textContent: text }));
    for (const [textContent, onclick] of Object.entries(actions)) {
      notice.append(Object.assign(document.createElement("button"), { className: "jupyter-button", textContent, onclick }));
    }
    el.toggleAttribute("data-notice", Boolean(notices.textContent));
  };

  /** @param {Entry} entry */
  const read = (entry) => {
    entry.locked = false;
    say(entry);
    try {
      return entry.storage().getItem(entry.key);
    } catch {
      return null; // Storage is switched off, which is said when there is something to lose.
    }
  };

  /**
   * @param {Entry} entry
   * @param {string} text
   */
  const write = (entry, text) => {
    try {
      if (!entry.locked) entry.storage().setItem(entry.key, text);
      if (!entry.locked && entry.notice.hasChildNodes()) say(entry);
    } catch {
      say(entry, `This browser's storage is full or switched off, so a reload will lose ${entry.holds}.`);
    }
    // The page's other panels hear of it even if it could not be kept.
    if (entry.shared) dispatchEvent(new CustomEvent(CHANGED, { detail: { key: entry.key, text, from: el } }));
  };

  /**
   * A damaged entry is left as it is.
   * @param {Entry} entry
   * @param {string} reason
   */
  const refuse = (entry, reason) => {
    entry.locked = true;
    const text = `The saved record of ${entry.holds} cannot be read. ${reason} Nothing is saved until you discard it.`;
    const actions = {
      "Download the record"() {
        const outcome = download("bingo-record.json", new Blob([entry.storage().getItem(entry.key) ?? ""]));
        say(entry, `${text} ${outcome}`, actions);
      },
      "Discard the record"() {
        entry.storage().removeItem(entry.key);
        dispatchEvent(new StorageEvent("storage", { key: entry.key }));
      },
    };
    say(entry, text, actions);
  };

  /**
   * The link that Python has been sent and has not yet read. A reload in that time must send it again.
   * @param {string} [hash]
   */
  const unread = (hash) => {
    try {
      if (hash !== undefined) sessionStorage.setItem(`${inTab}/unread`, hash);
      return sessionStorage.getItem(`${inTab}/unread`);
    } catch {
      return null;
    }
  };

  /**
   * Each entry in the history gives its link once, so that Back and Reload do not undo what was done since.
   * @param {boolean} kept Whether what was done since is still known.
   */
  const freshLink = (kept) => {
    const link = linked();
    const spent = kept && history.state?.bingoOpened === location.hash && unread() !== location.hash;
    if (link?.cell !== cell || spent) return undefined;
    history.replaceState({ ...history.state, bingoOpened: location.hash }, "");
    unread(location.hash);
    cell?.scrollIntoView({ behavior: "instant" });
    return link?.fragment;
  };

  /** @type {Set<Entry>} Changed elsewhere, and Python has yet to hear of it. What it stores meanwhile is older. */
  const overtaken = new Set();

  model.on("msg:custom", ({ store, linked: fromLink, damaged, reason, restored }) => {
    if (restored !== undefined) body?.removeAttribute("inert");
    if (restored !== undefined) overtaken.clear();
    if (restored) unread("");
    for (const entry of entries) {
      if (entry.name === damaged) refuse(entry, reason);
      if (store?.[entry.name] && (fromLink || !overtaken.has(entry))) write(entry, store[entry.name]);
    }
    // The address must not offer settings that no longer show.
    if (store && !fromLink && linked()?.cell === cell) {
      history.replaceState({ ...history.state, bingoOpened: undefined }, "", location.href.split("#")[0]);
    }
  });

  /**
   * @param {string | null} key
   * @param {(entry: Entry) => string | null} text
   */
  const hear = (key, text) => {
    const entry = entries.find((each) => each.key === key);
    if (!entry) return;
    overtaken.add(entry);
    model.send({ stored: { [entry.name]: text(entry) } });
  };
  addEventListener("storage", (event) => hear(event.key, read), { signal });
  addEventListener(CHANGED, (/** @type {any} */ { detail }) => detail.from !== el && hear(detail.key, () => detail.text), {
    signal,
  });
  const follow = () => {
    const link = freshLink(true);
    if (link) model.send({ stored: {}, link });
  };
  addEventListener("hashchange", follow, { signal });

  const stored = Object.fromEntries(entries.map((entry) => [entry.name, read(entry)]).filter(([, text]) => text !== null));
  const link = freshLink("" in stored);
  // Until Python has brought a class's lists back, their fields look empty, and one key there would replace them.
  if (entries.some(({ name, shared }) => shared && name === "" && name in stored)) body?.setAttribute("inert", "");
  if (link || Object.keys(stored).length) model.send({ stored, link });
}
