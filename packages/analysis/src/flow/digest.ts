import { hash } from 'node:crypto';
import type { DigestOf } from '@acs/model';

const HEX_DIGITS = 24;

/** Cut this short, a hash with the key in front cannot be extended, and costs a third of an HMAC. */
export const digestWith =
  (key: string): DigestOf =>
  (kind, value) =>
    `${kind}-${hash('sha256', `${key}\n${kind}\n${value}`).slice(0, HEX_DIGITS)}`;
