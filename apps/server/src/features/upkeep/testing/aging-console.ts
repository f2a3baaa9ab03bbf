import { readBytes } from '@acs/formats';
import { otlpBatch, span } from '@acs/simulator';
import { sessionKey } from '@acs/store';
import { harmBlock } from '../../../../../../packages/store/src/testing/harm-block.ts';
import { analystConsole } from '../../../testing/analyst.ts';
import { guarded, root, toolRun } from '../../../testing/loose-spans.ts';
import { input } from '../../../testing/traffic.ts';
import { applyRetention } from '../retention.ts';

export const DAY = 86_400_000;
export const by = { id: 'tester', name: 'Tester' };
export const keyOf = (id) => sessionKey('default', id);

export const start = (session, child) =>
  otlpBatch([
    span({ name: 'acs.subagent', session, request: child, attributes: { 'acs.subagent.session_id': child } }),
  ]);

/** One trace of a conversation, in which `read` runs. Given a session, the Guardian allows it first. */
export const turn = (trace, conversation, session) => [
  root({ trace, id: trace * 10, conversation }),
  ...(session ? [guarded({ trace, id: trace * 10 + 1, parent: trace * 10, session })] : []),
  toolRun({ trace, id: trace * 10 + 2, parent: trace * 10 }, 'read'),
];

/** A console whose clock the test moves. `run` applies an age of 30 days. */
export async function setUp({ clock = { now: Date.UTC(2030, 0, 1) }, ...options } = {}) {
  const api = await analystConsole({ now: () => clock.now, ...options });
  return {
    ...api,
    clock,
    run: (more, services = api.services) => applyRetention(services, { maxAgeMs: 30 * DAY, by, ...more }),
    /** Stores the lines, and leaves them to be analysed. */
    ingest: (lines) =>
      api.services.ingest(readBytes(input('a', lines).bytes), {
        tenant: 'default',
        origin: { source: 'import', file: null, party: null },
      }),
    /** Damages the latest block of a session, and gives the hash of its first record. */
    async harm(id, change = { bodies: Buffer.from('ffff', 'hex') }) {
      let sha256 = '';
      for await (const [first] of api.store.readEvidence('all', keyOf(id))) sha256 = first.sha256;
      harmBlock(api.directory, sha256, change);
      return sha256;
    },
  };
}
