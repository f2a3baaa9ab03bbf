import { parseJson } from '../json/parse.ts';
import { asList, isObject, type JsonObject } from '../json/value.ts';
import { reasonOf } from '../refusal/limits.ts';
import { type Container, type Found, orSkipped } from './wire-format.ts';

const isTrouble = (message: unknown): boolean =>
  isObject(message) && typeof message.type === 'string' && /^(?:WARN|ERROR|FATAL)/i.test(message.type);

const rowsOf = (line: JsonObject): unknown[] =>
  '_raw' in line ? [line] : [...asList(line.result), ...asList(line.results)];

function eventIn(raw: unknown): Found {
  if (typeof raw !== 'string') return { type: 'value', value: raw };
  if (!/^\s*\{/.test(raw)) return { type: 'skipped', reason: 'Splunk events that are not JSON' };
  try {
    return { type: 'value', value: parseJson(raw) };
  } catch (error) {
    return { type: 'rejected', reason: `a Splunk event's _raw (cut at 10,000 bytes by default): ${reasonOf(error)}` };
  }
}

function* readLine(line: JsonObject): Generator<Found> {
  if (asList(line.messages).some(isTrouble)) {
    yield { type: 'rejected', reason: 'Splunk reported a warning or an error: the export may lack events' };
  }
  for (const row of rowsOf(line)) {
    const raws = isObject(row) ? asList(row._raw) : [];
    // Extracted fields are no substitute: they are all strings, and parallel arrays lose their alignment.
    if (raws.length === 0) yield { type: 'rejected', reason: 'a Splunk result has no _raw field; export raw events' };
    // A preview is sent again among the final results, and then counts as a duplicate.
    yield* raws.map(eventIn);
  }
}

export const splunkExport: Container = {
  matches: (json) =>
    typeof json.preview === 'boolean' ||
    rowsOf(json).some((row) => isObject(row) && '_raw' in row) ||
    asList(json.messages).some(isTrouble),
  open: (json) => orSkipped(readLine(json), 'Splunk lines with no result'),
};
