import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';

/** The built app. A path that is no file is one of its pages. */
export function appFiles(root: string): Hono {
  return new Hono()
    .use(compress())
    .get('/assets/*', async (c) => {
      // The names hold a hash of the content.
      const file = await serveStatic({ root, precompressed: true })(c, async () => {});
      file?.headers.set('cache-control', 'public, max-age=31536000, immutable');
      return file ?? c.notFound();
    })
    .get('/sessions/:key', serveStatic({ root, path: 'session.html' }))
    .get('*', serveStatic({ root }), serveStatic({ root, path: 'index.html' }));
}
