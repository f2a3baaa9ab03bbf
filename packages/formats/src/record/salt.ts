/**
 * A stored envelope ends with a salt that nobody can work out from the record. Its SHA-256 covers the salt, and a text
 * that lacks content lacks the salt too, so the hash gives no way to test a guess at that content.
 */
const SALTED = /^,"salt":"[0-9a-f]{32}"\}$/;
const ENDING_LENGTH = ',"salt":""}'.length + 32;

const KEEPER_DIGITS = 6;
const NO_KEEPER = '0'.repeat(KEEPER_DIGITS);

/** Both are 32 lower-case hex digits. The salt begins as `keeper` does, which tells whose digests the record holds. */
export const withSalt = (envelope: string, salt: string, keeper: string): string =>
  `${envelope.slice(0, -1)},"salt":"${keeper.slice(0, KEEPER_DIGITS)}${salt.slice(KEEPER_DIGITS)}"}`;

export const keeperOf = (salt: unknown): string | null =>
  typeof salt === 'string' && !salt.startsWith(NO_KEEPER) ? salt.slice(0, KEEPER_DIGITS) : null;

export const isSalted = (body: string): boolean => SALTED.test(body.slice(-ENDING_LENGTH));

export const withoutSalt = (body: string): string => (isSalted(body) ? `${body.slice(0, -ENDING_LENGTH)}}` : body);
