// Bundles the command and the app: node scripts/build.mjs [--out DIR] [--server-only]
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { licencesOf } from './licences.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const { values } = parseArgs({ options: { out: { type: 'string' }, 'server-only': { type: 'boolean' } } });
const out = resolve(root, values.out ?? 'dist');
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/**
 * @hono/zod-openapi extends zod as it loads, and passes `z` on. esbuild would import that from zod itself, and may then run
 * a chunk that uses the extension before the one that makes it. As a binding of the library's own, `z` fixes the order.
 * @type {import('esbuild').Plugin}
 */
const extendedZod = {
  name: 'extended-zod',
  setup(bundle) {
    const library = '@hono/zod-openapi';
    const contents = `import { z as zod } from '${library}'; export * from '${library}'; export const z = zod;`;
    bundle.onResolve({ filter: /^@hono\/zod-openapi$/, namespace: 'file' }, ({ path }) => ({
      path,
      namespace: 'extended',
    }));
    bundle.onLoad({ filter: /./, namespace: 'extended' }, () => ({ contents, resolveDir: join(root, 'apps/server') }));
  },
};

rmSync(join(out, 'chunks'), { recursive: true, force: true });
const { metafile } = await build({
  metafile: true,
  absWorkingDir: root,
  entryPoints: { cli: 'apps/server/src/cli/main.ts', 'index-worker': 'apps/server/src/worker.ts' },
  outdir: out,
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  plugins: [extendedZod],
  loader: { '.yaml': 'text' },
  external: Object.keys(manifest.dependencies),
  // Bundled CommonJS libraries still call require() for Node's own modules.
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
writeFileSync(join(out, 'licences.md'), licencesOf(root, Object.keys(metafile.inputs)));
rmSync(join(out, 'starter'), { recursive: true, force: true });
cpSync(join(root, 'packages/rules/starter'), join(out, 'starter'), { recursive: true });

if (!values['server-only']) {
  const app = join(root, 'apps/console');
  const vite = join(app, 'node_modules/vite/bin/vite.js');
  execFileSync(
    process.execPath,
    [vite, 'build', '--outDir', join(out, 'public'), '--emptyOutDir', '--logLevel', 'warn'],
    {
      cwd: app,
      // Under any other NODE_ENV, such as a shell's or a test runner's, React's development build would be shipped.
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: 'inherit',
    },
  );
}
