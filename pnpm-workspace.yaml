packages:
  - apps/*
  - packages/*
  - bench
  - e2e
onlyBuiltDependencies:
  - better-sqlite3
ignoredBuiltDependencies:
  - esbuild
  - protobufjs
engineStrict: true
overrides:
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3
