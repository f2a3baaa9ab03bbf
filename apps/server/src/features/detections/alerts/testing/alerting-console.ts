import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { testConsole } from '../../../../testing/test-console.ts';

const SECRET = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;

/** An event in a few words: its activity, code and severity. */
export const gist = (event) =>
  `${event.activity_name} ${event.finding_info.analytic.uid} ${event.severity.toLowerCase()}`;

/** Each destination has the path of its name. `answer` gives a status, or that and headers. */
async function listen(clock) {
  const receiver = { tries: [], answer: () => 200 };
  const server = createServer(async (request, response) => {
    const one = {
      ...{ to: request.url.slice(1), id: request.headers['webhook-id'], at: clock.now },
      body: JSON.parse(await text(request)),
    };
    const [status, headers] = [await receiver.answer(one)].flat();
    receiver.tries.push({ ...one, status });
    response.writeHead(status, headers).end('ok');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(receiver, { url: `http://127.0.0.1:${server.address().port}` });
}

/** A console whose clock the test moves. Destinations are webhooks that settle in 30 s, unless they say otherwise. */
export async function alertingConsole(destinations = [{ name: 'soc' }], { earlier, settings, ...options } = {}) {
  const clock = earlier?.clock ?? { now: Date.UTC(2030, 0, 1) };
  const receiver = earlier?.receiver ?? (await listen(clock));
  const alerts = destinations.map((each) => ({
    ...{ url: `${receiver.url}/${each.name}`, ...each },
    ...(each.type === undefined && { type: 'webhook', secret: SECRET }),
  }));
  clock.now += 1000;
  const api = await testConsole({
    ...{ now: () => clock.now, directory: earlier?.directory, settings: { ...settings, alerts } },
    ...options,
  });
  const delivered = (name = 'soc') => receiver.tries.filter(({ to, status }) => to === name && status === 200);
  /** Does what is due now, and again after each of these numbers of seconds. */
  async function pass(...seconds) {
    await api.services.indexer.applyChanges();
    for (const each of [0, ...seconds]) {
      clock.now += each * 1000;
      await api.services.alerts.advance();
    }
  }
  return {
    ...{ ...api, clock, receiver, delivered, pass },
    heard: (name) => delivered(name).map(({ body }) => gist(body)),
    uids: (name) => delivered(name).map(({ body }) => body.finding_info.uid),
    status: async (name = 'soc') => (await api.services.alerts.status()).find((each) => each.name === name),
    /** Imports, and waits until all that follows from it has been sent. */
    async arrive(lines, query) {
      clock.now += 1000;
      await api.importLines(lines, query);
      await pass(2, 30);
    },
  };
}
