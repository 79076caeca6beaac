version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - errorlint
    - gochecknoinits
    - gocritic
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
