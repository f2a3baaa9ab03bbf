import { describe, expect, test } from 'vitest';
import { BACKENDS } from './backends.ts';
import { SourceError } from './contract/source-error.ts';
import { AWKWARD_IDS, backendFor, factsOf, pull, whole } from './testing/pull.ts';
import { type Handler, serve } from './testing/serve.ts';
import { STAND_INS } from './testing/stand-ins.ts';
import { AROUND_THEN, DAY, THEN } from './testing/traffic.ts';

describe.each(STAND_INS)('$type', ({ type, write, standIn, keys }) => {
  const recent = [
    ...write('spread', { count: 120, stepMs: 333 }),
    ...write('tied', { count: 60 }),
    ...AWKWARD_IDS.flatMap((id) => write(id, { at: THEN + 5000 })),
  ];
  const all = [...recent, ...write('plain', { at: THEN - 20 * DAY }), ...write('plain', { at: AROUND_THEN.to + 5000 })];
  const inner = standIn(all);
  const start = async (handler = inner, settings = {}) => {
    const server = await serve(handler);
    return { ...server, backend: backendFor(type, { url: server.url, pageSize: 25, ...keys, ...settings }) };
  };
  const { signal } = new AbortController();

  test('reads a period whole and no more, past its limit and through ties', async () => {
    const { backend } = await start();
    expect(await pull(backend, AROUND_THEN)).toEqual(whole(factsOf(recent)));
    expect(await pull(backend, { from: THEN - 3 * DAY, to: THEN - 2 * DAY })).toEqual(whole([]));
    expect(await backend.check(signal)).toMatch(/ answers\b/);
  });

  test('looks up exactly one session, however old and whatever its id', async () => {
    const { backend } = await start();
    for (const id of [...AWKWARD_IDS, 'spread', 'tied', 'absent', 'half \ud83d'])
      expect(await pull(backend, id), id).toEqual(whole(factsOf(all, id)));
  });

  test('loses nothing when requests meet 429, 503 and lost connections', async () => {
    let count = 0;
    const { backend } = await start((asked, reply) => {
      if (++count === 2) return [429, 'slow down', { 'retry-after': '0' }];
      if (count === 4) return [503, 'busy'];
      return count === 6 ? void reply.destroy() : inner(asked, reply);
    });
    expect(await pull(backend, AROUND_THEN)).toEqual(whole(factsOf(recent)));
  });

  test('a record with bytes that are not UTF-8 is a gap, and costs no other', async () => {
    const good = [...write('before'), ...write('sent \ufffd')];
    const backing = standIn([...good, ...write('spoilt')]);
    const { backend } = await start(async (asked, reply) => {
      const [status, body] = await backing(asked, reply);
      const bytes = Buffer.from(typeof body === 'string' ? body : JSON.stringify(body));
      for (let at = bytes.indexOf('spoilt'); at >= 0; at = bytes.indexOf('spoilt', at)) bytes[at + 5] = 0xe9;
      return [status, bytes];
    });
    expect(await pull(backend, AROUND_THEN)).toMatchObject({
      facts: factsOf(good),
      shortfalls: [{ reason: expect.stringContaining('not UTF-8'), lasting: true }],
    });
  });

  test('a refusal is an error with a cure, and repeats no secret', async () => {
    const echo: Handler = ({ headers }) => [401, { error: headers }];
    const { backend, asked } = await start(echo, { headers: { Authorization: 'Bearer hunter2' } });
    for (const attempt of [
      () => pull(backend, AROUND_THEN),
      () => pull(backend, 'plain'),
      () => backend.check(signal),
    ]) {
      const error = await attempt().catch((thrown) => thrown);
      expect(error).toBeInstanceOf(SourceError);
      expect(error).toMatchObject({
        message: expect.stringContaining('401'),
        cure: expect.stringContaining('headers'),
      });
    }
    expect(asked[0].headers.authorization).toBe('Bearer hunter2');
  });

  test.each(['<html>Sign in</html>', '{"status":"ok"}'])(
    'the reply %s is not taken for an empty store',
    async (page) => {
      const { backend } = await start(() => [200, page]);
      await expect(pull(backend, AROUND_THEN)).rejects.toThrow('The reply is not what');
    },
  );

  test('a store that fails stops the read with its own error', async () => {
    const { backend } = await start();
    const full = new Error('disk full');
    await expect(backend.readPeriod(AROUND_THEN, { signal, deliver: () => Promise.reject(full) })).rejects.toBe(full);
    expect(await pull(backend, AROUND_THEN)).toEqual(whole(factsOf(recent)));
  });
});

test.each([
  [{ url: 'ftp://hunter2@example.test' }, 'url'],
  [{ url: 'https://example.test/?key=hunter2' }, 'url'],
  [{ headers: { Authorization: 'hunter2\nHost: elsewhere' } }, 'headers.Authorization'],
  [{ timeout: 30 }, 'timeout'],
  [{ index: 'soc" | delete' }, 'index'],
])('the settings %j are refused by key', (settings, key) => {
  const { error } = BACKENDS.splunk.schema.safeParse({
    type: 'splunk',
    url: 'https://example.test',
    index: 'soc',
    ...settings,
  });
  expect(error?.issues.map(({ path }) => path.join('.'))).toEqual([key]);
  expect(error?.message).not.toContain('hunter2');
});
