title: A Sampler of Claims
authors: ["{The recount project}"]
version: "1.2"
date: 2026-03-04
license: CC0-1.0
doi: 10.5555/12345678
url: https://example.org/sampler/
sources:
  dudeney: {author: H. E. Dudeney, title: Amusements in Mathematics, year: 1917, locator: No. 378}
  uncited: {title: A Book That No Claim Cites}
