// Search over sections and claims. The index is loaded at first use, as a
// script, which works from a file too. Its text only ever becomes text nodes.
addEventListener("DOMContentLoaded", () => {
  "use strict";

  const most = 40;
  const root = document.body.dataset.root;
  const dialog = document.querySelector("dialog.search");
  const [input, status, list] = ["input", "p", "ol"].map((tag) => dialog.querySelector(tag));

  // fold drops case and accents and keeps every offset, so that a match can be shown in the original.
  const fold = (text) =>
    text.replace(/[A-Z\u0080-\uffff]/g, (c) => {
      const plain = { "’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "-" }[c] ?? c.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
      return plain.length === 1 ? plain : c;
    });

  let loading;
  function index() {
    loading ??= new Promise((resolve, reject) => {
      if (window.recountSearch) return resolve();
      document.head.append(Object.assign(document.createElement("script"), { src: root + "assets/search-index.js", onload: resolve, onerror: reject }));
    }).then(() =>
      window.recountSearch.map((entry) => ({
        entry,
        title: fold(entry.title || entry.chapter),
        text: fold(`${entry.text} ${entry.mark ?? ""}`),
        chapter: fold(entry.chapter),
      })),
    );
    return loading;
  }

  // score is zero unless every word occurs. Titles count most, then whole words and the whole phrase.
  function score({ title, text, chapter }, words) {
    const weight = (field, word) => {
      const at = field.indexOf(word);
      const letter = /[\p{L}\p{N}]/u;
      return at < 0 ? 0 : 1 + !letter.test(field[at - 1] ?? "") + !letter.test(field[at + word.length] ?? "");
    };
    const own = words.map((word) => 3 * weight(title, word) + weight(text, word));
    if (!words.every((word, i) => own[i] || chapter.includes(word))) return 0;
    const phrase = words.join(" ");
    return own.reduce((a, b) => a + b) + (title === phrase ? 10 : 0) + (text.includes(phrase) ? 2 : 0);
  }

  function element(tag, className, ...children) {
    const e = Object.assign(document.createElement(tag), { className });
    e.append(...children);
    return e;
  }

  function marked(text, words) {
    const folded = fold(text);
    const parts = [""];
    for (let i = 0; i < text.length; ) {
      const word = words.find((w) => folded.startsWith(w, i));
      if (word) parts.push(element("mark", "", text.slice(i, (i += word.length))), "");
      else parts[parts.length - 1] += text[i++];
    }
    return parts;
  }

  function hit({ entry, text }, words) {
    const first = Math.min(...words.map((word) => text.indexOf(word)).filter((at) => at >= 0));
    const from = first > 60 && first < entry.text.length ? entry.text.lastIndexOf(" ", first - 40) + 1 : 0;
    const excerpt = (from ? "… " : "") + entry.text.slice(from, from + 170) + (from + 170 < entry.text.length ? " …" : "");
    const link = element("a", "", element("b", "", entry.title || entry.chapter));
    if (entry.verdict) link.append(" ", element("span", `verdict ${entry.verdict}`, entry.mark));
    link.append(element("small", "", entry.title ? `${entry.chapter} · ` : "", ...marked(excerpt, words)));
    link.href = root + entry.href;
    return element("li", "", link);
  }

  async function search() {
    let entries;
    try {
      entries = await index();
    } catch {
      status.textContent = "The search index could not be loaded.";
      return;
    }
    const words = fold(input.value.normalize()).split(/\s+/).filter(Boolean);
    const found = (words.length ? entries : []).map((e) => ({ e, score: score(e, words) })).filter((f) => f.score);
    found.sort((a, b) => b.score - a.score);
    list.replaceChildren(...found.slice(0, most).map((f) => hit(f.e, words)));
    const count = found.length === 1 ? "1 match" : `${found.length || "No"} matches`;
    status.textContent = !words.length ? "" : found.length > most ? `The best ${most} of ${count}` : count;
  }

  function open() {
    dialog.showModal();
    input.select();
    search();
  }

  document.querySelector(".tools .find").addEventListener("click", open);
  addEventListener("keydown", (event) => {
    if (event.key === "/" && !dialog.open && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      open();
    }
  });
  input.addEventListener("input", search);
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelector("a")?.click();
  });
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    const outside = target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom);
    if (outside || target.closest("a, button")) dialog.close();
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Escape") return dialog.close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll("a")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  });
});
