// What of the theme's page belongs to a chapter. The theme's scripts set themselves up only once, so the
// buttons and frames that they hold on to stay, and only what is in them changes.
/* global iconCopy, initToggleItems */
import { LEAVING } from "../chapters.js";

/** The elements whose contents differ from page to page, if only in the depth of their links. */
const PARTS = [
  "title",
  ".bd-docs-nav",
  ".present-chapter",
  ".dropdown-download-buttons > .dropdown-menu",
  "#jb-print-docs-body",
  "#searchbox",
  ".prev-next-footer",
  "#pst-secondary-sidebar",
  ".bd-footer-content",
];
/** And those that are replaced whole. */
const WHOLES = ["article.bd-article", ".navbar-brand.logo"];
const RELATIVES = "head > link:is([rel=index], [rel=search], [rel=next], [rel=prev])";

/** The addresses of the book's pages, which leaves out search, downloads and embedded panels. */
export function bookPages() {
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".bd-docs-nav a.internal"));
  return new Set(Array.from(links, (link) => link.origin + link.pathname));
}

/** The browser reads the icon's link again whenever the address changes, so it must not be relative. */
export function pinIcon() {
  const icon = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=icon]"));
  icon?.setAttribute("href", icon.href);
}

/**
 * Whether this page has a place for each part of another, and no more.
 * @param {Document} next
 */
export const fits = (next) =>
  [...PARTS, ...WHOLES].every((part) => Boolean(document.querySelector(part)) === Boolean(next.querySelector(part)));

/** On a phone, an open sidebar has moved into a dialog. It moves back when that has closed. */
export const closeMenus = () =>
  Promise.all([
    document.fullscreenElement && document.exitFullscreen(),
    ...Array.from(/** @type {NodeListOf<HTMLDialogElement>} */ (document.querySelectorAll("dialog[open]")), (dialog) => {
      dialog.close();
      return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    }),
  ]);

/** @param {Document} next Its address must be the page's already. */
export function replaceChapter(next) {
  for (const part of PARTS) document.querySelector(part)?.replaceChildren(...(next.querySelector(part)?.childNodes ?? []));
  for (const part of WHOLES) document.querySelector(part)?.replaceWith(next.querySelector(part) ?? "");
  for (const link of document.querySelectorAll(RELATIVES)) link.remove();
  document.head.append(...next.querySelectorAll(RELATIVES));
  const root = next.documentElement.dataset.content_root;
  document.documentElement.dataset.content_root = root;
  document.querySelector("form.bd-search")?.setAttribute("action", `${root}search.html`);
}

/** sphinx-copybutton hears every such button already. Its own function would have it hear each twice. */
function addCopyButtons() {
  document.querySelectorAll("div.highlight pre").forEach((code, index) => {
    code.id = `codecell${index}`;
    const button = `<button class="copybtn o-tooltip--left" data-tooltip="Copy" data-clipboard-target="#${code.id}">`;
    code.insertAdjacentHTML("afterend", `${button}${iconCopy}</button>`);
  });
}

/** Marks, in the list of contents, the section whose heading was last near the top of the window. */
function followSections() {
  const links = [.../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#pst-page-toc-nav a"))];
  const headings = links.map((link) => document.getElementById(link.hash.slice(1))?.querySelector("h1, h2, h3, h4, h5, h6"));
  const mark = (/** @type {HTMLAnchorElement | undefined} */ current) => {
    if (!current) return;
    for (const link of links) {
      link.classList.toggle("active", link === current);
      link.parentElement?.classList.toggle("active", link.parentElement.contains(current));
      if (link === current) link.setAttribute("aria-current", "true");
      else link.removeAttribute("aria-current");
    }
  };
  const observer = new IntersectionObserver(
    (entries) => mark(links[headings.indexOf(entries.find((entry) => entry.isIntersecting)?.target ?? document.body)]),
    { rootMargin: "0px 0px -70% 0px" },
  );
  for (const heading of headings) if (heading) observer.observe(heading);
  const markAnchor = () => mark(links.find((link) => link.hash === location.hash));
  markAnchor();
  addEventListener("hashchange", markAnchor);
  const stop = () => {
    observer.disconnect();
    removeEventListener("hashchange", markAnchor);
  };
  addEventListener(LEAVING, stop, { once: true });
}

/** Does for a later chapter what the theme and Sphinx's extensions did for the first. */
export function setUpTheme() {
  addCopyButtons();
  initToggleItems();
  followSections();
}
