// Reloads the page after each build, keeping the reader's place and what they had unfolded.
(() => {
  const panel = document.getElementById("serve:panel");
  const status = panel.querySelector("[role=status]");
  const rebuilding = status.textContent;
  const memory = "recount-serve:" + location.pathname;
  const folds = [...document.querySelectorAll("main details")];
  const openAtFirst = folds.map((fold) => fold.open);

  const say = (text) => {
    status.textContent = text;
    status.hidden = !text;
  };

  const reload = () => {
    const toggled = folds.flatMap((fold, i) => (fold.open === openAtFirst[i] ? [] : [[i, fold.open]]));
    try {
      sessionStorage.setItem(memory, JSON.stringify({ top: scrollY, toggled }));
      history.scrollRestoration = "manual";
    } catch {
      // Without storage, the browser's own memory of the place must do.
    }
    location.reload();
  };

  const restore = () => {
    const place = JSON.parse(sessionStorage.getItem(memory));
    if (!place) return;
    sessionStorage.removeItem(memory);
    for (const [i, open] of place.toggled) if (folds[i]) folds[i].open = open;
    const scroll = () => scrollTo({ top: place.top, behavior: "instant" });
    scroll();
    document.fonts.ready.then(() => {
      scroll();
      history.scrollRestoration = "auto";
    });
  };

  // A browser allows six connections to a server, so a hidden tab gives up its own.
  let events;
  const listen = () => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/.recount/events");
    events.onerror = () => say("recount serve has stopped: this page may be out of date.");
    events.onmessage = (event) => {
      const now = JSON.parse(event.data);
      if (now.outdated) say(rebuilding);
      else if (now.build === panel.dataset.build) say("");
      else reload();
    };
  };
  document.addEventListener("visibilitychange", listen);
  listen();
  restore();

  // The panel must not cover the end of the page.
  new ResizeObserver(() => (document.body.style.paddingBottom = panel.offsetHeight + "px")).observe(panel);
})();
