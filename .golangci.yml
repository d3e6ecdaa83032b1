version: "2"

run:
  build-tags: [browser]

linters:
  default: standard
  # No misspell: the prose is British.
  enable:
    - bidichk
    - copyloopvar
    - durationcheck
    - errorlint
    - gochecknoinits
    - intrange
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: context-as-argument
        - name: error-naming
        - name: error-strings
        - name: indent-error-flow
        - name: receiver-naming
        - name: unreachable-code
        - name: var-declaration
        - name: var-naming

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
