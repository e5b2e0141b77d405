format: 1
title: Puzzles Recounted
authors: [The recount maintainers]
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
  - title: Appendix
    chapters:
      - toolkit.md
