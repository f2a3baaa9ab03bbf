import { expect } from 'vitest';
import { type ConsoleServer, configured, serve } from '../../harness/server.ts';

/** What must not depend on the way in. Witnesses, times below a microsecond and record digests do. */
const essence = ({ id, steps, findings }) => ({
  id,
  steps: steps
    .map(({ id, requestId, kind, tool, verdict, posture, late, execution, enforcement, policies }) =>
      JSON.stringify({ id, requestId, kind, tool, verdict, posture, late, execution, enforcement, policies }),
    )
    .sort(),
  findings: findings.map(({ code, severity, stepId }) => `${code} ${severity} ${stepId}`).sort(),
});

export type Essence = ReturnType<typeof essence>;

/** Adds what these tests compare. */
export function observed(server: ConsoleServer) {
  const { api } = server;
  async function sessions(): Promise<Essence[]> {
    const found: Essence[] = [];
    for (let cursor = ''; cursor !== null; ) {
      const page = await api(`/sessions?limit=100${cursor && `&cursor=${encodeURIComponent(cursor)}`}`);
      for (const { key } of page.items) found.push(essence(await api(`/sessions/${key}/report`)));
      cursor = page.nextCursor;
    }
    return found.sort((a, b) => a.id.localeCompare(b.id));
  }
  return { ...server, sessions, sources: async () => (await api('/sources')).sources };
}

export async function pulling(sources: readonly object[]) {
  const named = sources.map((source, at) => ({ name: `source-${at}`, lookback: '2d', interval: '1s', ...source }));
  return observed(await serve({ flags: configured({ sources: named }) }));
}

export async function imported(lines: readonly string[]): Promise<Essence[]> {
  const server = observed(await serve());
  await server.importLines(lines);
  const sessions = await server.sessions();
  await server.kill();
  return sessions;
}

export const PATIENCE = { timeout: 120_000, interval: 500 };

export type Console = Awaited<ReturnType<typeof pulling>>;

export async function expectSynced(server: Console, expected: Essence[]) {
  const unsettled = async () => (await server.sources()).filter(({ state }) => state !== 'synced');
  await expect.poll(unsettled, PATIENCE).toEqual([]);
  await expect.poll(server.sessions, PATIENCE).toEqual(expected);
}
