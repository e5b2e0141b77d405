// Marks in the contents the section that is being read and, in a one-file book, its chapter.
(() => {
  "use strict";

  let places = [];
  let chosen; // the place that a link has just led to, which may be too near the end to reach the top

  function list() {
    places = [...document.querySelectorAll(".contents li a")]
      .filter((link) => link.getAttribute("href").startsWith("#"))
      .map((link) => ({ link, element: document.getElementById(decodeURIComponent(link.hash.slice(1))) }))
      .filter((place) => place.element)
      .sort((a, b) => (a.element.compareDocumentPosition(b.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
    update();
  }

  function update() {
    const reached = ({ element }) => element.offsetParent && element.getBoundingClientRect().top < innerHeight / 3;
    const now = chosen && Math.abs(chosen.scroll - scrollY) < 5 ? chosen.place : places.findLast(reached);
    for (const { link, element } of places) {
      const isPage = element.matches("article");
      const current = isPage ? element.contains(now?.element ?? null) : element === now?.element;
      if (current && !link.ariaCurrent) showInList(link);
      if (current !== Boolean(link.ariaCurrent)) link.ariaCurrent = current ? (isPage ? "page" : "location") : null;
    }
  }

  // showInList scrolls the list of chapters, and nothing else, if a link is out of sight in it.
  function showInList(link, below = 0) {
    const box = link.closest(".chapters");
    if (!box) return;
    const top = link.getBoundingClientRect().top - box.getBoundingClientRect().top;
    if (top < 0 || top + link.offsetHeight + below > box.clientHeight) box.scrollTop += top - box.clientHeight / 4;
  }

  function choose() {
    const place = places.find(({ element }) => element.matches(":target"));
    chosen = place && { place, scroll: scrollY };
    update();
  }

  function showPage() {
    const page = document.querySelector(".contents [aria-current=page]");
    if (page) showInList(page, page.parentElement.offsetHeight);
  }

  addEventListener("DOMContentLoaded", () => {
    list();
    showPage();
    document.querySelector(".contents").addEventListener("toggle", showPage);
  });
  addEventListener("recount:replaced", list);
  addEventListener("scroll", update, { passive: true });
  addEventListener("hashchange", choose);
  addEventListener("load", () => document.fonts.ready.then(choose));
})();
