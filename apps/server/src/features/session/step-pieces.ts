import { type Piece, piecesOf } from '@acs/analysis';
import type { DigestOf, Step } from '@acs/model';
import type { Tenants } from '@acs/store';
import type { KeyedSession } from '@acs/view';
import { witnessOf } from '../../engine/analysis/read-session.ts';
import { tenantDigests } from '../../engine/analysis/tenant-digests.ts';
import { found } from '../../platform/errors.ts';
import type { SessionNeeds } from './needs.ts';
import { damagedRecord, intactRecords } from './stored-records.ts';

/** Each is decoded whole. */
const RECORDS_OF_A_STEP = 30;

const recordsOf = (step: Step | undefined): string[] =>
  step?.witnesses.slice(0, RECORDS_OF_A_STEP).map(({ record }) => record) ?? [];

/** A tool's reply may be recorded only in the input of the model call that follows it. */
function replyRecords(steps: readonly Step[], step: Step): string[] {
  if (step.toolCallId === null) return [];
  return recordsOf(steps.slice(steps.indexOf(step)).find(({ kind }) => kind === 'modelCall'));
}

/** One step's content, from its own records and from `known` ones that hold some, without reading its whole session. */
export async function stepPieces(
  { store }: Pick<SessionNeeds, 'store'>,
  tenants: Tenants,
  { member: { key, session }, step }: { readonly member: KeyedSession; readonly step: Step },
  known: readonly string[] = replyRecords(session.steps, step),
): Promise<Piece[]> {
  const hashes = [...new Set([...recordsOf(step), ...known].concat(step.runtimeFacts?.argumentsIn ?? []))];
  const stored = await intactRecords(store, tenants, key, hashes);
  if (stored.size < hashes.length) throw damagedRecord();
  const pieces = piecesOf(session.steps, [...stored.values()].map(witnessOf));
  return [...pieces].filter(({ stepId }) => stepId === step.id);
}

export async function digestsFor({ store }: SessionNeeds, tenants: Tenants, key: string): Promise<DigestOf> {
  const [held] = await store.getSessions(tenants, [key]);
  return tenantDigests(store, found(held, 'session').item.tenant);
}
