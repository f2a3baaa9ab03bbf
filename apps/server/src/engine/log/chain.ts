import { hash, verify } from 'node:crypto';
import type { AccessEntry } from '@acs/model';
import { parseAs } from '@acs/pack';
import type { LogRow } from '@acs/store';
import { z } from 'zod';
import type { PublicKey } from '../signing/signer.ts';

/** The log as of one entry: that entry's sequence number and hash. */
export interface Head {
  readonly length: number;
  readonly head: string;
}

export const EMPTY: Head = { length: 0, head: '0'.repeat(64) };

export const headOf = ({ seq, text }: Pick<LogRow, 'seq' | 'text'>): Head => ({
  length: seq,
  head: hash('sha256', text),
});

/** What is signed. The kinds differ, so that an entry's signature cannot stand in for the checkpoint of a cut log. */
export const statement = (kind: 'entry' | 'checkpoint', { length, head }: Head): string =>
  `acs-console access log ${kind} ${length} ${head}`;

export const isSigned = (kind: 'entry' | 'checkpoint', head: Head, signature: string, { key }: PublicKey): boolean =>
  verify(null, Buffer.from(statement(kind, head)), key, Buffer.from(signature, 'base64'));

/** The parts of an entry that the store finds it by. */
export const filingOf = ({
  seq,
  at,
  actor,
  action,
  tenants,
  sessions,
}: AccessEntry): Omit<LogRow, 'text' | 'signature'> => ({
  seq,
  at,
  actor: actor.id,
  action,
  tenants,
  sessions: [...new Set(sessions)].sort(),
});

export const checkpointSchema = z.object({ length: z.int().min(0), head: z.string(), signature: z.string() });
export type Checkpoint = z.infer<typeof checkpointSchema>;

/** `null` unless it is a checkpoint that this key signed. */
export function readCheckpoint(text: string, key: PublicKey): Checkpoint | null {
  const checkpoint = parseAs(checkpointSchema, text);
  return checkpoint && isSigned('checkpoint', checkpoint, checkpoint.signature, key) ? checkpoint : null;
}
