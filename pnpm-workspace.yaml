packages:
  - packages/*
  - apps/*
  - tooling
ignoredBuiltDependencies:
  - esbuild
publicHoistPattern:
  - typescript
  - tsup
  - vitest
  - turbo
  - fast-check
  - prettier
  - eslint
  - "@types/*"
  - "@changesets/cli"
