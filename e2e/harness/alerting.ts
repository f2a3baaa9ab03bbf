import { createServer, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { denied } from './calls.ts';
import { listen } from './listen.ts';
import { until } from './process.ts';
import type { ConsoleServer } from './server.ts';

const SECRET = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;

/** Each says whether the message counts as taken. */
const MOODS = {
  well: (response: ServerResponse) => !!response.end(),
  slow: (response: ServerResponse) => sleep(100).then(() => !!response.end()),
  down: (response: ServerResponse) => !response.destroy(),
  busy: (response: ServerResponse) => !response.writeHead(429, { 'retry-after': '1' }).end(),
  silent: () => false,
};
export type Mood = keyof typeof MOODS;

/** One finding in each of these sessions. */
export const denials = (count: number, name: string): string[] =>
  Array.from({ length: count }, (_, n) => denied(`${name}-${n}`));

/** A webhook's receiver. `moodAt` is given the number of tries before this one. */
export async function alertReceiver(moodAt: (tries: number) => Mood) {
  const tries: { id: string; uid: string; isTaken: boolean }[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null);
    if (body === null) return;
    const one = { id: String(request.headers['webhook-id']), uid: JSON.parse(body).finding_info.uid, isTaken: false };
    one.isTaken = await MOODS[moodAt(tries.push(one) - 1)](response);
  });
  const url = `http://127.0.0.1:${await listen(server)}`;
  const taken = (): number => new Set(tries.flatMap(({ uid, isTaken }) => (isTaken ? uid : []))).size;
  return {
    tries,
    taken,
    destination: { name: 'soc', type: 'webhook', url, secret: SECRET, settle: '200ms', timeout: '1s' },
    /** Waits for `count` alerts and an empty outbox. Each must be in the feed once, and have had that one id in every try. */
    async expectEach(count: number, console: ConsoleServer): Promise<void> {
      await console.until(() => taken() >= count, 20);
      await until(
        async () => (await (await console.get('/metrics')).text()).includes('backlog{destination="soc"} 0'),
        50,
      );
      const { items } = await console.api('/findings?limit=1000');
      const raised = items.map(({ metadata, finding_info }) => `${finding_info.uid} ${metadata.uid}`).sort();
      expect([...new Set(tries.map(({ uid, id }) => `${uid} ${id}`))].sort()).toEqual(raised);
      expect([raised.length, taken()]).toEqual([count, count]);
    },
  };
}

/** Polls the feed from each console in turn until it has `count` alerts, and gives their ids. */
export async function pollFeed(consoles: () => readonly ConsoleServer[], count: number): Promise<string[]> {
  const ids: string[] = [];
  for (let [turn, after] = [0, '']; ids.length < count; turn++, await sleep(20)) {
    const from = consoles()[turn % consoles().length];
    const reply = await from?.get(`/api/v1/findings?limit=17&after=${after}`).catch(() => null);
    const page = await reply?.json().catch(() => null);
    if (!page) continue;
    expect(page.error).toBeUndefined();
    ids.push(...page.items.map(({ metadata }) => metadata.uid));
    after = page.nextCursor;
  }
  return ids;
}
