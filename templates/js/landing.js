// Marks the words of a search where its link has led. Another page is told of them by ?find=.
const recountLanding = (() => {
  "use strict";

  // read joins the text that an element shows. Nodes are kept apart, but for the groups of one number.
  function read(element) {
    const pieces = [];
    let text = "";
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.parentElement.closest(".card, .mark, .copy, svg, annotation")) continue;
      if (!node.parentElement.matches(".thousands")) text += " ";
      pieces.push({ node, start: text.length, end: text.length + node.length });
      text += node.data;
    }
    return { text, pieces };
  }

  function clear() {
    for (const mark of document.querySelectorAll("mark.found")) {
      const parent = mark.parentNode;
      mark.replaceWith(...mark.childNodes);
      parent.normalize();
    }
    document.querySelector(".landed")?.classList.remove("landed");
  }

  function wrap(pieces, stretches) {
    for (const { from, to } of stretches.toReversed()) { // so that no cut moves what is still to be marked
      for (const { node, start, end } of pieces.filter((piece) => piece.start < to && from < piece.end)) {
        const range = new Range();
        range.setStart(node, Math.max(from, start) - start);
        range.setEnd(node, Math.min(to, end) - start);
        range.surroundContents(Object.assign(document.createElement("mark"), { className: "found" }));
      }
    }
  }

  function mark(query) {
    clear();
    const target = document.querySelector(":target") ?? document.querySelector("article");
    const element = target.matches("article") ? target.querySelector("h1") : target;
    const { text, pieces } = read(element);
    const tokens = recountWords.tokens(text);
    wrap(pieces, recountWords.stretches(recountWords.patterns(query, new Set(tokens.map((t) => t.word))), tokens));
    const first = element.querySelector("mark.found");
    if (!first) element.classList.add("landed");
    for (let fold = first?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    const box = (first ?? element).getBoundingClientRect();
    if (box.top < 0 || box.top > 0.7 * innerHeight) (first ?? element).scrollIntoView({ block: "center" });
  }

  addEventListener("load", async () => {
    const query = new URLSearchParams(location.search).get("find");
    if (!query) return;
    await document.fonts.ready;
    mark(query);
    history.replaceState(null, "", location.pathname + location.hash);
  });

  return { mark };
})();
