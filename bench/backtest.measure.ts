import { expect, it } from 'vitest';
import type { ConsoleServer } from '../e2e/harness/server.ts';
import { figure, scaled, timed } from './figures.ts';
import { consoleWith, p95s, SEARCHES } from './queue-page.ts';

/** The index can rule out no session, and the pattern has every record read. */
const RULE = { id: 'tried', title: 'Tried', severity: 'low', step: 'kind:toolCallRequest', arguments: '(?i)refund-' };

async function backtest({ url }: ConsoleServer, signal?: AbortSignal): Promise<unknown> {
  const reply = await fetch(`${url}/api/v1/rules/backtest?tenant=default`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ rule: RULE }),
    signal,
  });
  return JSON.parse((await reply.text()).trimEnd().split('\n').at(-1) ?? '');
}

it('the queue during a backtest over 100,000 sessions', async () => {
  const sessions = scaled(100_000);
  const server = await consoleWith(sessions, true);
  const whole = async (signal?: AbortSignal): Promise<void> =>
    expect(await backtest(server, signal)).toMatchObject({ done: true, checked: sessions });
  const idle = await p95s(server);
  const ms = await timed(whole);

  // One after another, so that no request of the queue is timed without one.
  const measured = new AbortController();
  const backtests = async (): Promise<void> => {
    while (!measured.signal.aborted)
      await whole(measured.signal).catch((error: unknown) => {
        if (!measured.signal.aborted) throw error;
      });
  };
  const [busy] = await Promise.all([p95s(server).finally(() => measured.abort()), backtests()]);

  figure(`Backtest of a pattern over ${sessions.toLocaleString('en')} sessions`, ms / 1000, 's');
  for (const [index, name] of Object.keys(SEARCHES).entries()) {
    const [alone = 0, beside = 0] = [idle[index], busy[index]];
    figure(`${name}, p95 when idle`, alone, 'ms');
    figure('  during a backtest, against idle', beside / alone, 'times', 2);
  }
});
