// The sizes in the page are estimates. Here the real fonts are known, so whatever still spills is shrunk.

/** @param {HTMLElement} text */
function spills(text) {
  const box = /** @type {HTMLElement} */ (text.parentElement);
  return text.scrollWidth > text.clientWidth || text.offsetHeight > box.clientHeight;
}

function shrink() {
  let left = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".bingo-printed span[dir]")]);
  // All are measured before any is changed, so that the page is laid out once a round.
  for (let round = 0; round < 30 && (left = left.filter(spills)).length; round++) {
    for (const text of left) text.style.fontSize = `${parseFloat(text.style.fontSize) * 0.93}cqi`;
  }
}

shrink();
document.fonts.ready.then(shrink);
document.querySelector("button")?.addEventListener("click", () => print());
