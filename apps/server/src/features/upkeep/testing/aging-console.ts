import { otlpBatch, span } from '@acs/simulator';
import { sessionKey } from '@acs/store';
import { harmBlock } from '../../../../../../packages/store/src/testing/harm-block.ts';
import { analystConsole } from '../../../testing/analyst.ts';
import { applyRetention } from '../retention.ts';

export const DAY = 86_400_000;
export const by = { id: 'tester', name: 'Tester' };
export const keyOf = (id) => sessionKey('default', id);

export const start = (session, child) =>
  otlpBatch([
    span({ name: 'acs.subagent', session, request: child, attributes: { 'acs.subagent.session_id': child } }),
  ]);

/** A console whose clock the test moves. `run` applies an age of 30 days. */
export async function setUp({ clock = { now: Date.UTC(2030, 0, 1) }, ...options } = {}) {
  const api = await analystConsole({ now: () => clock.now, ...options });
  return {
    ...api,
    clock,
    run: (more, services = api.services) => applyRetention(services, { maxAgeMs: 30 * DAY, by, ...more }),
    /** Damages the latest block of a session, and gives the hash of its first record. */
    async harm(id, change = { bodies: Buffer.from('ffff', 'hex') }) {
      let sha256 = '';
      for await (const [first] of api.store.readEvidence('all', keyOf(id))) sha256 = first.sha256;
      harmBlock(api.directory, sha256, change);
      return sha256;
    },
  };
}
