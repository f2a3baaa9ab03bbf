import { severityRank } from '@acs/model';
import type { Heading, StepIndex } from '../step-store.ts';
import { NO_FIRST } from '../steps/table.ts';
import type { Cluster } from './cluster.ts';
import { getMany } from './documents.ts';
import { collect } from './search.ts';
import type { Selector } from './select.ts';
import { unpack } from './text.ts';
import type { Row } from './write-queue.ts';

function headingOf({ severity, failures }: Row): Heading {
  if (severity === severityRank('critical')) return 'critical';
  return failures > 0 ? 'failures' : 'other';
}

export const openSearchSteps = (cluster: Cluster, { select }: Selector): StepIndex => ({
  async candidates(tenants, filter) {
    const _source = ['key', 'tenant', 'revision', 'severity', 'failures', 'steps.first'];
    return (await collect<Row>(cluster, 'queue', { query: await select(tenants, filter), _source })).map((row) => {
      const first = row.steps?.first ?? NO_FIRST;
      return {
        key: row.key,
        tenant: row.tenant,
        revision: row.revision,
        firstMs: first < NO_FIRST ? first : null,
        heading: headingOf(row),
      };
    });
  },

  readSteps: async (keys) =>
    (await getMany<Row>(cluster, 'queue', keys, ['key', 'revision', 'error', 'steps.body']))
      .flatMap((found) => found?._source ?? [])
      .map(({ key, revision, error, steps }) => ({
        ...{ key, revision },
        json: steps ? unpack(steps.body) : null,
        hasFailed: error !== 'null',
      })),
});
