// Puts each new edition of the page in place, and keeps the panel up to date.
(() => {
  "use strict";

  const panel = document.getElementById("serve:panel");
  const placeKey = "recount-serve:" + location.pathname;
  const shutKey = "recount-serve:shut";
  const sayings = {
    outdated: "Rebuilding: this page is out of date.",
    underway: "Still checking: verdicts appear as they arrive.",
    stopped: "recount serve has stopped: this page may be out of date.",
  };

  // Storage may be refused. The place is then lost only when the whole page has to be loaded again.
  function stored(action) {
    try {
      return action(sessionStorage);
    } catch {
      return null;
    }
  }

  let news = { edition: panel.dataset.edition, stage: panel.dataset.stage, running: [] };
  let newsTime = performance.now();

  function showNews() {
    const behind = news.edition !== panel.dataset.edition && news.stage !== "stopped";
    if (!behind) panel.dataset.stage = news.stage;
    const status = panel.querySelector("[role=status]");
    const saying = sayings[panel.dataset.stage] ?? "";
    if (status.textContent !== saying) status.textContent = saying;
    status.hidden = !saying;
    const items = news.running.map(({ text, href }) => {
      const item = document.createElement("li");
      item.append(Object.assign(document.createElement("a"), { href, textContent: text }), "");
      return item;
    });
    panel.querySelector(".running").replaceChildren(...items);
    showTimes();
  }

  function showTimes() {
    const since = (performance.now() - newsTime) / 1000;
    for (const [i, item] of [...panel.querySelector(".running").children].entries()) {
      item.lastChild.data = `, for ${Math.floor(news.running[i].seconds + since)}\u00a0s`;
    }
  }

  function keepShut() {
    const problems = panel.querySelector("details");
    if (!problems) return;
    problems.open = !stored((s) => s.getItem(shutKey));
    const remember = (s) => (problems.open ? s.removeItem(shutKey) : s.setItem(shutKey, "yes"));
    problems.addEventListener("toggle", () => stored(remember));
  }

  // Figures and output come and go while code runs, so one place serves until the reader moves or unfolds something.
  let kept;
  const openFolds = () => [...document.querySelectorAll("main details")].map((fold) => fold.open).join();

  function place() {
    return kept?.scroll === scrollY && kept.open === openFolds() ? kept.place : recountPlace.capture();
  }

  function restore(place) {
    recountPlace.restoreScroll(place);
    kept = panel.dataset.stage === "underway" ? { place, open: openFolds(), scroll: scrollY } : null;
  }

  function replace(page) {
    const next = page.getElementById("serve:panel");
    const [main, nextMain] = [document, page].map((d) => d.querySelector("main"));
    const before = place();
    next.dataset.looks ||= panel.dataset.looks;
    const restyled = next.dataset.looks !== panel.dataset.looks;
    if (!main || !nextMain || restyled) {
      if (main) stored((s) => s.setItem(placeKey, JSON.stringify(before)));
      news = { ...news, edition: panel.dataset.edition };
      return location.reload();
    }
    document.title = page.title;
    document.documentElement.lang = page.documentElement.lang;
    for (const selector of ["main", ".contents .chapters", ".contents .book", ".bar a"]) {
      document.querySelector(selector)?.replaceChildren(...page.querySelector(selector).childNodes);
    }
    panel.replaceChildren(...next.childNodes);
    Object.assign(panel.dataset, next.dataset);
    keepShut();
    recountPlace.restoreFolds(before);
    dispatchEvent(new Event("recount:replaced"));
    restore(before);
  }

  let fetching = false;
  async function catchUp() {
    if (fetching) return;
    fetching = true;
    try {
      // The page that comes may be newer than the news, which then follows.
      for (let asked; news.edition !== panel.dataset.edition && news.edition !== asked; ) {
        asked = news.edition;
        const response = await fetch(location.pathname);
        replace(new DOMParser().parseFromString(await response.text(), "text/html"));
        showNews();
      }
    } catch {
      panel.dataset.stage = "outdated";
      showNews();
    } finally {
      fetching = false;
    }
  }

  // A browser allows six connections to a server, so a hidden tab gives up its own.
  let events;
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/.recount/events");
    events.onerror = () => {
      news = { ...news, stage: "stopped", running: [] };
      showNews();
    };
    events.onmessage = (event) => {
      news = JSON.parse(event.data);
      newsTime = performance.now();
      if (news.stage === "outdated") panel.dataset.stage = news.stage;
      else catchUp();
      showNews();
    };
  }

  // findLine leads a link to a line to the last passage that starts by then.
  function findLine() {
    const wanted = location.hash.match(/^#line:(\d+)$/)?.[1];
    if (!wanted || document.querySelector(":target")) return;
    const lineOf = (e) => Number(e.dataset.line ?? e.id.split(":")[1]) || Infinity;
    const starts = [...document.querySelectorAll("main :is([id^='line:'], [id^='code:'], [data-line])")];
    const [nearest] = starts.filter((e) => lineOf(e) <= wanted).sort((a, b) => lineOf(b) - lineOf(a));
    location.replace("#" + (nearest?.id ?? "page:top"));
  }

  // The panel must cover neither the sidebar nor the end of the page.
  function fit() {
    const sidebar = document.querySelector(".contents:not(:popover-open)")?.getBoundingClientRect().right ?? 0;
    panel.style.setProperty("--beside", sidebar + "px");
    document.querySelector("main")?.style.setProperty("margin-bottom", panel.offsetHeight + "px");
  }

  const saved = JSON.parse(stored((s) => s.getItem(placeKey)));
  if (saved && document.querySelector("main")) {
    stored((s) => s.removeItem(placeKey));
    history.scrollRestoration = "manual";
    recountPlace.restoreFolds(saved);
    restore(saved);
    addEventListener("load", async () => {
      await document.fonts.ready;
      restore(saved);
      history.scrollRestoration = "auto";
    });
  } else {
    addEventListener("load", findLine);
  }
  addEventListener("hashchange", findLine);
  addEventListener("resize", fit);
  document.addEventListener("visibilitychange", listen);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(panel);
  panel.querySelector(".running").replaceChildren();
  setInterval(showTimes, 500);
  keepShut();
  fit();
  listen();
})();
