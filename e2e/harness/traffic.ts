import { hash } from 'node:crypto';
import { bulkTraffic } from '@acs/simulator';

/** OTLP/JSON lines, which sessions straddle. */
export const traffic = (seed, sessions, stepsPerSession = 30, spansPerLine = 50) =>
  [...bulkTraffic({ seed, now: Date.UTC(2026, 0, 15), sessions, stepsPerSession, spansPerLine })].map((line) =>
    line.trimEnd(),
  );

/** Strings are written as they are. */
export const jsonLines = (lines: readonly unknown[]): string =>
  lines.map((line) => `${typeof line === 'string' ? line : JSON.stringify(line)}\n`).join('');

export const spanIds = (texts) =>
  texts.flatMap((text) => [...text.matchAll(/"spanId":"(\w+)"/g)].map(([, id]) => id)).sort();

/** A whole number below `bound`. `ACS_FAULT_SEED` gives other ones. */
export const draw = (bound, ...name) =>
  hash('sha256', JSON.stringify([process.env.ACS_FAULT_SEED, name]), 'buffer').readUInt32BE() % bound;
