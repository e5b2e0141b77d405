title: Checks for “Wing length and body mass”
authors: ["{The recount maintainers}"]
bibliography: refs.bib
imports:
  - example.org/birds/allometry
  - gonum.org/v1/gonum/stat
  - gonum.org/v1/gonum/stat/distuv
