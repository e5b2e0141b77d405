// The search dialog. The index is loaded at first use, as a script, which works
// from a file too. Its text only ever becomes text nodes.
addEventListener("DOMContentLoaded", () => {
  "use strict";

  const most = 40;
  const root = document.body.dataset.root;
  const dialog = document.querySelector("dialog.search");
  const [input, status, list] = ["input", "p", "ol"].map((tag) => dialog.querySelector(tag));
  const { tokens, patterns, matches, stretches } = recountWords;

  function element(tag, className, ...children) {
    const e = Object.assign(document.createElement(tag), { className });
    e.append(...children);
    return e;
  }

  function prepare() {
    const entries = window.recountSearch.map((entry) => ({
      entry,
      title: tokens(entry.title ?? ""),
      text: tokens(entry.text),
      mark: tokens(entry.mark ?? ""),
      around: tokens(`${entry.chapter} ${entry.section ?? ""}`),
      section: `${entry.chapter}\n${entry.section}`,
    }));
    const words = entries.flatMap((e) => [...e.title, ...e.text, ...e.mark].map((t) => t.word));
    return { entries, vocabulary: new Set(words) };
  }

  let loading;
  function index() {
    loading ??= new Promise((resolve, reject) => {
      if (window.recountSearch) return resolve();
      const script = Object.assign(document.createElement("script"), { onload: resolve, onerror: reject });
      script.src = root + "assets/search-index.js";
      document.head.append(script);
    }).then(prepare);
    loading.catch(() => (loading = null)); // so that the next key tries again
    return loading;
  }

  const bestFit = (pattern, among) => matches(pattern, among).reduce((fit, m) => Math.max(fit, m.fit), 0);
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

  // weigh says how well an entry holds each term, and what the entry is worth. A title counts most, and code least.
  function weigh(e, terms, phrase) {
    const own = terms.map((term) => Math.max(3 * bestFit(term, e.title), bestFit(term, e.text), bestFit(term, e.mark)));
    const together = terms.length > 1 && (bestFit(phrase, e.title) || bestFit(phrase, e.text)) ? 2 : 1;
    const whole = e.title.length === phrase.length && bestFit(phrase, e.title) === 1 ? 1.5 : 1;
    const kind = { heading: 1.5, claim: e.entry.verdict === "confirmed" ? 1.2 : 1.4, code: 0.2 }[e.entry.kind] ?? 1;
    return { e, own, score: sum(own) * together * whole * kind };
  }

  // rank lists the entries that hold every term, counting their headings. After them comes
  // the best entry of each section that holds the terms only in several places.
  function rank(entries, terms) {
    const weighed = entries.map((e) => weigh(e, terms, terms.flat())).filter((w) => w.score);
    weighed.sort((a, b) => b.score - a.score);
    const holds = (w, i) => w.own[i] || bestFit(terms[i], w.e.around);
    const whole = weighed.filter((w) => terms.every((_, i) => holds(w, i)));
    const shown = new Set(whole.map((w) => w.e.section));
    const scattered = [...Map.groupBy(weighed, (w) => w.e.section)]
      .filter(([section, parts]) => !shown.has(section) && terms.every((_, i) => parts.some((w) => holds(w, i))))
      .map(([, parts]) => parts[0]);
    return [...whole, ...scattered].map((w) => w.e);
  }

  // marked returns a part of a text, with the stretches in it picked out.
  function marked(text, found, from = 0, to = text.length) {
    const parts = [];
    for (const m of found.filter((m) => m.from >= from && m.to <= to)) {
      parts.push(text.slice(from, m.from), element("mark", "", text.slice(m.from, m.to)));
      from = m.to;
    }
    return [...parts, text.slice(from, to)];
  }

  function excerpt(text, found) {
    const from = found[0]?.from > 60 ? text.lastIndexOf(" ", found[0].from - 40) + 1 : 0;
    const gap = text.indexOf(" ", Math.max(from + 160, found[0]?.to ?? 0));
    const to = Math.min(gap < 0 ? text.length : gap, (found[0]?.to ?? 0) + 200);
    return [from ? "… " : "", ...marked(text, found, from, to), to < text.length ? " …" : ""];
  }

  function hit({ entry, title, text }, terms) {
    const name = entry.title ?? entry.section ?? entry.chapter;
    const link = element("a", "", element("b", "", ...marked(name, stretches(terms, title))));
    if (entry.verdict) link.append(" ", element("span", `verdict ${entry.verdict}`, entry.mark));
    if (entry.kind === "code") link.append(" ", element("span", "tag", "code"));
    const where = name === entry.chapter ? "" : entry.chapter + (entry.text ? " · " : "");
    link.append(element("small", "", where, ...excerpt(entry.text, stretches(terms, text))));
    const [page, anchor] = entry.href.split("#");
    const find = page ? "?" + new URLSearchParams({ find: input.value }) : "";
    link.href = root + page + find + (anchor ? "#" + anchor : "");
    return element("li", "", link);
  }

  async function search() {
    let loaded;
    try {
      loaded = await index();
    } catch {
      status.textContent = "The search index could not be loaded. Type or press Enter to try again.";
      return;
    }
    const terms = patterns(input.value, loaded.vocabulary);
    const found = terms.length ? rank(loaded.entries, terms) : [];
    list.replaceChildren(...found.slice(0, most).map((e) => hit(e, terms)));
    const guesses = terms.flat().flatMap((senses) => (senses.corrected ? [...senses.keys()].slice(0, 3) : []));
    const count = found.length === 1 ? "1 match" : `${found.length || "No"} matches`;
    const guessed = found.length && guesses.length ? ` for “${guesses.join("”, “")}”` : "";
    status.textContent = terms.length ? (found.length > most ? `The best ${most} of ` : "") + count + guessed : "";
  }

  function open() {
    dialog.showModal();
    input.select();
    search();
  }

  // follow stays on this page, if that is where a link leads.
  function follow(event, link) {
    const modified = event.ctrlKey || event.metaKey || event.shiftKey;
    if (link.pathname !== location.pathname || !link.hash || modified) return;
    event.preventDefault();
    location.hash = link.hash;
    dispatchEvent(new Event("hashchange")); // which unfolds the target, even if the address was this already
    recountLanding.mark(input.value);
  }

  document.querySelector(".tools .find").addEventListener("click", open);
  addEventListener("keydown", (event) => {
    if (event.key === "/" && !dialog.open && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      open();
    }
  });
  addEventListener("recount:replaced", () => (loading = window.recountSearch = null));
  input.addEventListener("input", search);
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    if (loading) list.querySelector("a")?.click();
    else search();
  });
  dialog.addEventListener("click", (event) => {
    const { target, clientX: x, clientY: y } = event;
    const box = dialog.getBoundingClientRect();
    const outside = target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom);
    if (outside || target.closest("a, button")) dialog.close();
    if (target.closest("a")) follow(event, target.closest("a"));
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Escape") return dialog.close();
    const types = event.key.length === 1 || ["Backspace", "Delete", "Dead", "Process"].includes(event.key);
    if (types && event.target.matches("a")) return input.focus(); // which then gets the key
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll("a")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  });
});
