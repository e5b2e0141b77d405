format: 1
title: Puzzles Recounted
authors: [The recount maintainers]
coverage: 85
preface: preface.md
parts:
  - title: Two Games
    chapters:
      - slap.md
      - kvant-376.md
  - title: Dudeney's Problems Concerning Games
    chapters:
      - dudeney/introduction.md
      - dudeney/378.md
      - dudeney/379.md
      - dudeney/380.md
      - dudeney/381.md
      - dudeney/382.md
      - dudeney/383.md
      - dudeney/384.md
      - dudeney/385.md
      - dudeney/386.md
      - dudeney/387.md
      - dudeney/388.md
      - dudeney/389.md
      - dudeney/390.md
      - dudeney/391.md
  - title: More from Dudeney
    chapters:
      - more/introduction.md
      - more/18.md
      - more/32.md
      - more/60.md
      - more/81.md
      - more/83.md
      - more/94.md
      - more/111.md
      - more/137.md
      - more/164.md
      - more/244.md
      - more/276.md
      - more/343.md
  - title: Appendix
    chapters:
      - toolkit.md
