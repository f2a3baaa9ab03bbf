import { Readable } from 'node:stream';

/** What JSON.stringify leaves raw, though a terminal would act on it or hide it. */
const UNPRINTABLE = /[\u007f-\u009f\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const CHUNK_CHARACTERS = 1 << 16;

const escapeUnits = (character: string): string =>
  character
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('');

/** The same JSON value, safe to print. */
export const printableJson = (json: string): string => json.replace(UNPRINTABLE, escapeUnits);

/** Opens `levels` levels of containers, one member a line, and writes what lies below on that line. */
function* pieces(value: unknown, levels: number, indent: string): Generator<string> {
  const members = levels > 0 && value !== null && typeof value === 'object' ? Object.entries(value) : [];
  if (members.length === 0) {
    yield JSON.stringify(value);
    return;
  }
  const isList = Array.isArray(value);
  let separator = isList ? '[' : '{';
  for (const [key, member] of members) {
    yield `${separator}\n${indent}  ${isList ? '' : `${JSON.stringify(key)}: `}`;
    yield* pieces(member ?? null, levels - 1, `${indent}  `);
    separator = ',';
  }
  yield `\n${indent}${isList ? ']' : '}'}`;
}

/** A report can be longer than a string may be, so it is written in chunks. */
export function* jsonChunks(value: unknown, levels: number): Generator<string> {
  let chunk = '';
  for (const piece of pieces(value, levels, '')) {
    chunk += piece;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield printableJson(chunk);
    chunk = '';
  }
  yield `${printableJson(chunk)}\n`;
}

export const jsonStream = (value: unknown): ReadableStream =>
  Readable.toWeb(Readable.from(jsonChunks(value, 2), { objectMode: false })) as ReadableStream;
