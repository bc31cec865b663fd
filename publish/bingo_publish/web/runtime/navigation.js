// Follows a link within the book by putting the next chapter into this page, so that Python goes on running.
// Whatever stands in the way, the browser is left to follow the link itself.
import { assetAddresses } from "./assets.js";
import { ARRIVED, LEAVING } from "./chapters.js";
import { fileLoader } from "./navigation/files.js";
import { arrive, notePlace, returnToPlace, watchPlace } from "./navigation/places.js";
import { bookPages, closeMenus, fits, pinIcon, replaceChapter, setUpTheme } from "./navigation/theme.js";
import { refusal } from "./support.js";

/** After this long the browser takes over, since it can show how a download is going. */
const PATIENCE_MS = 10_000;

const html = document.documentElement;
const loadFiles = fileLoader(assetAddresses());
const pages = bookPages();
const announcer = Object.assign(document.createElement("div"), { className: "visually-hidden" });
announcer.setAttribute("aria-live", "assertive");
/** The path of the chapter that is showing. After Back, the address is ahead of it. */
let shown = location.pathname;
/** @type {AbortController | undefined} */
let turning;

/**
 * The page at `url`, with all that it needs loaded; or nothing, if it cannot be shown in this one.
 * @param {URL} url
 * @param {RequestInit} options
 */
async function fetchChapter(url, options) {
  const response = await fetch(url.origin + url.pathname, options);
  if (!response.ok || response.redirected) return undefined;
  const next = new DOMParser().parseFromString(await response.text(), "text/html");
  return fits(next) && (await loadFiles(next, url)) ? next : undefined;
}

function stopTurning() {
  turning?.abort();
  turning = undefined;
  html.removeAttribute("data-turning");
}

/**
 * @param {URL} url
 * @param {boolean} returning By Back or Forward, so the address has changed already.
 */
async function turnTo(url, returning) {
  stopTurning();
  const turn = (turning = new AbortController());
  html.toggleAttribute("data-turning", true);
  const [next] = await Promise.all([
    Promise.race([
      fetchChapter(url, { signal: turn.signal, cache: returning ? "force-cache" : "default" }).catch(() => undefined),
      /** @type {Promise<undefined>} */ (new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))),
    ]),
    closeMenus(),
  ]);
  if (turn.signal.aborted) return;
  stopTurning();
  if (!next) return returning ? location.reload() : location.assign(url);

  // Nothing waits from here on, so no frame shows a chapter that has not been told of the reader's game.
  notePlace();
  dispatchEvent(new Event(LEAVING));
  if (!returning) history.pushState(null, "", url);
  shown = url.pathname;
  replaceChapter(next);
  html.dataset.live = document.querySelector(".live-cell") ? "starting" : "ready";
  dispatchEvent(new CustomEvent(ARRIVED, { detail: next }));
  setUpTheme();
  if (!(returning && returnToPlace())) arrive();
  announcer.textContent = document.title;
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]:not([download], [target])");
  const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || modified || event.defaultPrevented) return;
  // Until Back has brought its chapter, the links that are showing would be read against the wrong address.
  if (location.pathname !== shown) return event.preventDefault();
  stopTurning();
  if (link.pathname === location.pathname || !pages.has(link.origin + link.pathname)) return;
  event.preventDefault();
  turnTo(new URL(link.href), false);
}

// Without Python there is nothing to keep.
if (!refusal()) {
  document.body.append(announcer);
  pinIcon();
  watchPlace(() => location.pathname === shown);
  addEventListener("click", follow);
  addEventListener("popstate", () => (location.pathname === shown ? stopTurning() : turnTo(new URL(location.href), true)));
}
