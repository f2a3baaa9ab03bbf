import type { SearchedStep } from '@acs/model';
import { compress, decompress } from '../codec.ts';
import type { StepIndex } from '../step-store.ts';
import { NO_FIRST, stepTable } from '../steps/table.ts';
import type { Connection } from './connection.ts';
import { headingsIn } from './counts.ts';
import { select } from './select.ts';
import { listOf } from './session-set.ts';
import { among } from './where.ts';

/** The columns of `index_steps` after the session. */
export type PackedSteps = readonly [first: number, last: number, body: Buffer];

export function packSteps(steps: readonly SearchedStep[]): PackedSteps {
  const { first, last, table } = stepTable(steps);
  return [first, last, compress(JSON.stringify(table))];
}

const WITH_STEPS = 'index_sessions LEFT JOIN index_steps USING (session)';

export const sqliteSteps = (db: Connection): StepIndex => ({
  candidates: async (tenants, filter) =>
    db.read(() => {
      const { sql, parameters } = among('session', listOf(select(db, tenants, filter)));
      const headingOf = headingsIn(db);
      return db
        .all<{ session: number; key: string; tenant: string; revision: number; first: number | null }>(
          `SELECT session, key, tenant, revision, nullif(first_ms, ${NO_FIRST}) AS first FROM ${WITH_STEPS} WHERE ${sql}`,
          ...parameters,
        )
        .map(({ session, key, tenant, revision, first }) => ({
          key,
          tenant,
          revision,
          firstMs: first,
          heading: headingOf(session),
        }));
    }),

  async readSteps(keys) {
    const { sql, parameters } = among('key', keys);
    return db
      .all<{ key: string; revision: number; error: string | null; body: Buffer | null }>(
        `SELECT key, revision, error, body FROM ${WITH_STEPS} WHERE session IN (SELECT pk FROM sessions WHERE ${sql})`,
        ...parameters,
      )
      .map(({ key, revision, error, body }) => ({
        ...{ key, revision },
        json: body && decompress(body),
        hasFailed: error !== null,
      }));
  },
});
