import { hash } from 'node:crypto';

/** Up to 64 hex digits that depend on the parts alone. */
export const hexId = (length: number, ...parts: readonly unknown[]): string =>
  hash('sha256', JSON.stringify(parts)).slice(0, length);

/** Spells 32 hex digits as a version 4 UUID. */
export const asUuid = (hex: string): string =>
  `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-a${hex.slice(17, 20)}-${hex.slice(20, 32)}`;

export const uuid = (...parts: readonly unknown[]): string => asUuid(hexId(32, ...parts));
