// Cuts text into the tokens that a search compares, and finds a query's terms among them.
//
//   text   "At N = 8 there are 2,666,600 deals"   tokens   at n = 8 there are 2666600 deals
//   query  N=8 "there are" dael                   terms    [n = 8] [there are] [dael]
//
// A term matches tokens that follow each other. Punctuation is no token, so it never matters.
const recountWords = (() => {
  "use strict";

  const token = new RegExp(
    [
      String.raw`\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|[⁰¹²³⁴-⁹]+|[₀-₉]+`,
      String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`, // scripts with no blanks between words
      String.raw`\p{Lm}+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{Lm}])[\p{L}\p{M}])+`,
      String.raw`<=|>=|!=|[\p{Sc}\p{So}%]|(?![−⁻⁺|~])\p{Sm}`,
    ].join("|"),
    "gu",
  );
  const signs = { "<=": "≤", ">=": "≥", "!=": "≠", "≠": "≠", "⋅": "×" };
  const fold = (text) => signs[text] ?? text.normalize("NFKD").replace(/[\p{M},]/gu, "").toLowerCase();

  const tokens = (text) =>
    Array.from(text.matchAll(token), (m) => ({ word: fold(m[0]), from: m.index, to: m.index + m[0].length }));

  // terms reads a query. Blanks round a sign do not part terms, and a quotation need not be closed.
  const terms = (query) =>
    Array.from(query.replace(/\s*([=<>≤≥≠+×])\s*/g, "$1").matchAll(/["“„«]([^"“”»]*)["“”»]?|[^\s"“”]+/g), (m) => ({
      words: tokens(m[1] ?? m[0]).map((t) => t.word),
      quoted: m[1] !== undefined,
    })).filter((term) => term.words.length);

  // distance counts the letters dropped, added, changed or swapped between two words.
  function distance(a, b) {
    const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
    for (let i = 1; i <= a.length; i++) {
      const row = [i];
      for (let j = 1; j <= b.length; j++) {
        const changed = rows[i - 1][j - 1] + (a[i - 1] !== b[j - 1]);
        const swapped = i > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] + 1 : Infinity;
        row[j] = Math.min(changed, swapped, rows[i - 1][j] + 1, row[j - 1] + 1);
      }
      rows.push(row);
    }
    return rows[a.length][b.length];
  }

  // senses maps each word of the vocabulary that a typed word may stand for to how well it does, from 0 to 1.
  // A number stands for itself, and only failing that for those that start with it. A misspelling is the last resort.
  function senses(typed, vocabulary, unfinished) {
    const found = new Map(vocabulary.has(typed) ? [[typed, 1]] : []);
    const number = /^\d/.test(typed);
    if (unfinished && !(number && found.size)) {
      for (const word of vocabulary) {
        if (word === typed) continue;
        if (word.startsWith(typed)) found.set(word, typed.length > 2 ? 0.6 : 0.2);
        else if (!number && typed.length > 3 && word.includes(typed)) found.set(word, 0.3);
      }
    }
    if (found.size || number || typed.length < 4) return found;
    for (let slips = 1; slips <= (typed.length < 6 ? 1 : 2) && !found.size; slips++) {
      for (const word of vocabulary) {
        if (Math.abs(word.length - typed.length) <= slips && distance(typed, word) <= slips) found.set(word, 0.5);
      }
    }
    found.corrected = found.size > 0;
    return found;
  }

  // patterns gives each term of a query the senses of each of its words.
  const patterns = (query, vocabulary) =>
    terms(query).map(({ words, quoted }) =>
      words.map((word, i) => senses(word, vocabulary, !quoted && i === words.length - 1)),
    );

  // matches returns where a pattern stands among tokens, and how well it fits there.
  function matches(pattern, among) {
    const found = [];
    for (let i = 0; i + pattern.length <= among.length; i++) {
      let fit = 1;
      for (let k = 0; fit && k < pattern.length; k++) fit = Math.min(fit, pattern[k].get(among[i + k].word) ?? 0);
      if (fit) found.push({ fit, from: among[i].from, to: among[i + pattern.length - 1].to });
    }
    return found;
  }

  // stretches returns, in order and apart, the parts of a text where each pattern fits best.
  function stretches(allPatterns, among) {
    const best = allPatterns.flatMap((pattern) => {
      const found = matches(pattern, among);
      const top = found.reduce((fit, m) => Math.max(fit, m.fit), 0);
      return found.filter((m) => m.fit === top);
    });
    const apart = [];
    for (const m of best.sort((a, b) => a.from - b.from)) if (!(apart.at(-1)?.to > m.from)) apart.push(m);
    return apart;
  }

  return { tokens, patterns, matches, stretches };
})();
