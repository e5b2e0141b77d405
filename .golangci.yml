version: "2"
linters:
  default: standard
  enable: [errorlint, unconvert, unparam, nilerr, copyloopvar]
  exclusions:
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
