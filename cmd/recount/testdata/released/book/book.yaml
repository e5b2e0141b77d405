format: 1
title: The first release
authors: [The recount maintainers]
version: 1.0
date: 2026-12-25
macros:
  abs: '\left|#1\right|'
sources:
  almanac: {title: An imaginary almanac, year: 1900}
chapters: [kit.md]
parts:
  - title: Puzzles
    chapters: [dice.md, search.md]
