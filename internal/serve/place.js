// Keeps the reader's place, and what they had unfolded, from one version of a page to the next.
//
// Neither can be kept by number, since a banner or a new paragraph moves all that follows it. So each passage
// and fold is known by its words, and the old list is matched to the new as a diff would match them:
//
//   old     A B C  D   C is gone, and what follows B is much like it: so C was edited,
//   new   X A B C' D   and a reader who was at C stays at C'.
const recountPlace = (() => {
  "use strict";

  const passages = () => [...document.querySelectorAll("main :is([id^='line:'], .cell, figure, h1, h2, h3, h4, h5, h6)")];
  const folds = () => [...document.querySelectorAll("main details")];

  // words leaves out what changes while code runs.
  function words(element) {
    const copy = element.cloneNode(true);
    copy.querySelectorAll(".tied, .card, .status, .output, .copy, .result, .missing, .margin").forEach((e) => e.remove());
    return copy.textContent.slice(0, 300);
  }
  const foldName = (fold) => (fold.matches(".ledger, .warnings, .back *") ? fold.className + fold.id : words(fold));

  // align returns, for each old name, the index of its new one, or -1. Names that are unique
  // on both sides are matched first. Then their equal neighbours are, and last their edited ones.
  function align(old, now) {
    const [before, after] = [old, now].map((names) => Map.groupBy(names.keys(), (i) => names[i]));
    const to = old.map((name) => (before.get(name).length === 1 && after.get(name)?.length === 1 ? after.get(name)[0] : -1));
    const taken = new Set(to);
    const free = (j) => j >= 0 && j < now.length && !taken.has(j);
    const spread = (step, choose) => {
      for (const i of step > 0 ? to.keys() : [...to.keys()].reverse()) {
        const neighbour = to[i - step] ?? (step > 0 ? -1 : now.length);
        if (to[i] >= 0 || to[i - step] < 0 || !free(neighbour + step)) continue;
        taken.add((to[i] = choose(old[i], neighbour + step)));
      }
    };
    const equal = (name, j) => (now[j] === name ? j : -1);
    const mostAlike = (name, j) => {
      let best = j;
      for (; free(j); j++) if (likeness(name, now[j]) > likeness(name, now[best])) best = j;
      return likeness(name, now[best]) > 3 ? best : -1;
    };
    spread(1, equal);
    spread(-1, equal);
    spread(1, mostAlike);
    return to;
  }

  function likeness(a, b) {
    let [start, end] = [0, 0];
    while (start < a.length && a[start] === b[start]) start++;
    while (end < a.length && a.at(-1 - end) === b.at(-1 - end)) end++;
    return start + end;
  }

  let openAtFirst = folds().map((fold) => fold.open);

  function capture() {
    const all = passages();
    return {
      atTop: scrollY === 0,
      passages: all.map(words),
      tops: all.map((e) => (e.checkVisibility() && e.offsetHeight ? e.getBoundingClientRect().top : null)),
      folds: folds().map(foldName),
      toggled: folds().flatMap((fold, i) => (fold.open === openAtFirst[i] ? [] : [[i, fold.open]])),
    };
  }

  function restoreFolds(place) {
    const all = folds();
    const to = align(place.folds, all.map(foldName));
    openAtFirst = all.map((fold) => fold.open);
    for (const [i, open] of place.toggled) if (to[i] >= 0) all[to[i]].open = open;
  }

  // restoreScroll puts the passage that was nearest the top of the window back where it was.
  function restoreScroll(place) {
    if (place.atTop) return scrollTo({ top: 0, behavior: "instant" });
    const all = passages();
    const to = align(place.passages, all.map(words));
    const distance = (i) => (place.tops[i] < 0 ? innerHeight / 2 - place.tops[i] : place.tops[i]);
    const kept = [...to.keys()].filter((i) => place.tops[i] !== null && all[to[i]]?.checkVisibility());
    const [nearest] = kept.sort((a, b) => distance(a) - distance(b));
    if (nearest === undefined) return;
    scrollBy({ top: all[to[nearest]].getBoundingClientRect().top - place.tops[nearest], behavior: "instant" });
  }

  return { capture, restoreFolds, restoreScroll };
})();
