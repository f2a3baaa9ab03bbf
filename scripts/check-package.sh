#!/usr/bin/env bash
# Installs the packed tarball and the git repository outside the checkout, on Node 20 and Node 24, and has each serve
# the demo. The repository is installed as committed. Needs micromamba, for the two Nodes.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || { kill "$server"; wait "$server"; } || true; rm -rf "$work"' EXIT

(cd "$root" && npm pack --loglevel error --pack-destination "$work" >/dev/null)
tarball=$(echo "$work"/acs-console-*.tgz)

# Where SQLite has to be compiled, it is compiled six times here: do that quickly, and keep such builds out of the cache.
export CFLAGS=-O0 CXXFLAGS=-O0 JOBS=max npm_config_side_effects_cache=false

serves_demo() {
  local folder=$1 spec=$2 url=
  mkdir "$folder" && cd "$folder"
  echo '{"private": true}' >package.json
  npm install --no-audit --no-fund --loglevel error "$spec"
  node_modules/.bin/acs-console --demo --port 0 >out &
  server=$!
  until url=$(sed -n 's/^ACS Console is at //p' out) && [ -n "$url" ]; do
    kill -0 "$server"
    sleep 0.2
  done
  node --input-type=module -e '
    import assert from "node:assert";
    const get = (path) => fetch(process.argv[1] + path);
    const { total, items } = await (await get("/api/v1/sessions")).json();
    assert(total > 200 && items[0].severity === "critical", "the demo is not in the queue");
    const [, script] = /src="(\/assets\/[^"]+)"/.exec(await (await get("/")).text());
    assert.match((await get(script)).headers.get("content-type"), /javascript/);
  ' "$url"
  kill "$server" && wait "$server"
  server=
  echo "Node $(node --version): $(basename "$folder") installs and serves the demo"
}

for major in 20 24; do
  prefix="$work/node-$major"
  micromamba create -y -q -p "$prefix" --override-channels -c conda-forge "nodejs=$major" >/dev/null
  export npm_config_nodedir="$prefix"
  PATH="$prefix/bin:$PATH" serves_demo "$work/tarball-$major" "$tarball"
  PATH="$prefix/bin:$PATH" serves_demo "$work/git-$major" "git+file://$root"
done
