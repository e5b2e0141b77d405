// Measures the page that maths.md becomes, and posts a line for each thing that is wrong with it.
addEventListener("load", async () => {
  const wrong = [];
  const check = (holds, what) => holds || wrong.push(what);
  const box = (element) => element.getBoundingClientRect();
  const within = (label, selector) => [...document.getElementById("eq:" + label).querySelectorAll(selector)];

  function cells() {
    const [long, , short] = within("aligned", "mtd");
    const symbols = [...long.querySelectorAll("mi, mn, mo")].map(box);
    check(symbols.every((s, i) => i == 0 || s.left > symbols[i - 1].left), "a cell's symbols are out of order");
    check(symbols.every((s) => s.left >= box(long).left - 2 && s.right <= box(long).right + 2), "symbols leave their cell");
    check(Math.abs(box(short.querySelector("mi")).right - symbols.at(-1).right) < 2, "cells are not aligned to the right");
  }

  function accents(em) {
    for (const accented of within("accents", "mover")) {
      const rise = box(accented.firstElementChild).top - box(accented).top;
      check(rise < 0.45 * em, `the accent of ${accented.textContent} stands ${rise / em} em high`);
    }
  }

  function tilde() {
    const [wave] = within("tilde", ".tex-widetilde");
    const em = 100; // so that the stroke is many pixels thick
    wave.style.fontSize = em + "px";
    wave.scrollIntoView({ block: "center", behavior: "instant" });
    const { left, top, width } = box(wave);
    const drawn = (share) => wave.contains(document.elementFromPoint(left + share * width, top + 0.03 * em));
    check(getComputedStyle(wave).backgroundImage != "none" && drawn(0.28), "the wide tilde has no crest");
    check(!drawn(0.74), "the wide tilde has no trough");
  }

  function fraction(em) {
    const [over, under] = within("fraction", "mn").map(box);
    check(over.top + over.height / 2 < under.top, "a fraction is not stacked");
    check(box(within("fraction", "mo")[0]).height > 1.7 * em, "a bracket does not grow");
  }

  function card() {
    const mark = document.querySelector("button.mark");
    const card = mark.popoverTargetElement;
    mark.scrollIntoView({ block: "center", behavior: "instant" });
    check(box(card).width == 0, "a claim's card shows before it is asked for");
    mark.click();
    const { left, right, top, bottom, width } = box(card);
    check(width > 100 && card.textContent.includes("three"), "a claim's card does not open");
    check(left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight, "a claim's card leaves the window");
    mark.click();
    check(box(card).width == 0, "a claim's card does not close");
  }

  try {
    const fonts = await document.fonts.load('1em "Latin Modern Math"');
    check(fonts.length == 1, "the maths font is not loaded");
    await document.fonts.ready;
    const em = parseFloat(getComputedStyle(document.querySelector("math")).fontSize);
    for (const measure of [cells, accents, tilde, fraction, card]) measure(em);
  } catch (error) {
    wrong.push(String(error));
  }
  fetch("/measured", { method: "POST", body: wrong.join("\n") });
});
