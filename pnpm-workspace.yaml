packages:
  - packages/*
  - apps/*
  - tooling
ignoredBuiltDependencies:
  - esbuild
  - koffi
  - protobufjs
  - "@ast-grep/lang-python"
# The tools are declared in tooling/, since npm would install the root's devDependencies before every install from git.
# The examples, which are not members, find vitest and mocha here too.
publicHoistPattern:
  - typescript
  - tsup
  - vitest
  - mocha
  - dependency-cruiser
  - turbo
  # turbo starts the scripts with it.
  - pnpm
  - knip
  - fast-check
  - oxfmt
  - oxlint
  - oxlint-tsgolint
  - "@types/*"
  - "@changesets/cli"
