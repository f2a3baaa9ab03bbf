import { hash } from 'node:crypto';
import {
  type Attributes,
  type DecisionEvent,
  type DecisionRecord,
  type DecisionReference,
  EVENT_FIELDS,
  type EventField,
  type Value,
} from '@acs/model';
import { distinct, NONE } from '../base/lists.ts';
import { isList, normalised, says, textsOf, valuesOf } from './attributes.ts';
import { eventUsage, isCount, USAGE_FIELDS } from './read-usage.ts';
import { draftWitness, type Source, type Witness } from './witness.ts';

export interface EventAccount {
  readonly content: DecisionEvent;
  readonly references: readonly DecisionReference[];
  /** Equal for two records that say the same, also if one spells out a default. */
  readonly digest: string;
  readonly withheld: boolean;
  /** Whether any value of it is left out. */
  readonly partial: boolean;
  /** Values that are left out can be compared only between records of one keeper. */
  readonly keeper: string;
}

/** The rules read these at the top level alone, and the next list among the attributes alone. */
const TOP_LEVEL: readonly EventField[] = ['actor', 'principal_ref', 'release_id', 'classification', 'capture_mode'];
const ATTRIBUTE_ONLY: readonly EventField[] = [
  'policy_version',
  'decision',
  'action_type',
  'resource_ref',
  'effect_status',
];
/** An empty one of these is a statement, and a wrong one. Elsewhere empty is absent. */
const EMPTY_COUNTS: readonly EventField[] = ['decision', 'capture_mode'];

const DEFAULTS: ReadonlyMap<string, string> = new Map([
  ['classification', 'internal'],
  ['capture_mode', 'metadata'],
  ['schema_version', '1'],
]);

export const jsonOf = (value: unknown): string =>
  JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? { integer: String(each) } : each));

const isEmpty = (value: Value): boolean =>
  typeof value === 'object' && value !== null
    ? (isList(value) ? value : value.attributes).length === 0
    : value === '' || value === false;

function fieldOf({ attributes, fields }: DecisionRecord, name: EventField): string | undefined {
  const own = TOP_LEVEL.includes(name) ? NONE : valuesOf(attributes, name);
  const stated = own.length > 0 || ATTRIBUTE_ONLY.includes(name) ? own : valuesOf(fields, name);
  const values = EMPTY_COUNTS.includes(name) ? stated : stated.filter((value) => !isEmpty(value));
  const texts = distinct(values.map((value) => (typeof value === 'object' ? jsonOf(value) : String(value))));
  return texts.length > 1 ? jsonOf(texts) : texts[0];
}

/** So that a long key is not copied whole for each of its members. */
const PARENT_LENGTH = 40;

function nestedKeysOf(attributes: Attributes): readonly string[] {
  const keys = new Set<string>();
  const queue = [...attributes];
  for (const { key: above, value: next } of queue) {
    if (typeof next !== 'object' || next === null) continue;
    if (isList(next)) for (const value of next) queue.push({ key: above, value });
    else {
      for (const member of next.attributes) {
        keys.add(`${above.slice(-PARENT_LENGTH)}.${member.key}`);
        queue.push(member);
      }
    }
  }
  return [...keys];
}

function badCountsOf({ eventType, attributes }: DecisionRecord): readonly string[] {
  if (eventType !== 'usage.recorded') return NONE;
  return USAGE_FIELDS.filter((name) => {
    const values = valuesOf(attributes, name);
    return values.length === 0 || !values.every(isCount);
  });
}

function contentOf(record: DecisionRecord): DecisionEvent {
  const { attributes } = record;
  const values: { [Field in EventField]?: string } = {};
  for (const name of EVENT_FIELDS) {
    const value = fieldOf(record, name);
    if (value !== undefined) values[name] = value;
  }
  const times = Object.entries(record.times ?? {}).map(([name, time]) => [name, time?.toString() ?? null]);
  return {
    type: record.eventType,
    occurredAt: record.time?.toString() ?? null,
    ...Object.fromEntries(times),
    values,
    denies: says(attributes, 'decision', 'deny'),
    obligations: distinct(textsOf(attributes, 'obligations').map(normalised)),
    keys: distinct(attributes.map(({ key }) => key)),
    nestedKeys: nestedKeysOf(attributes),
    badCounts: badCountsOf(record),
  };
}

export function readEvent(record: DecisionRecord, source: Source): Witness {
  const { eventType, references, attributes } = record;
  const content = contentOf(record);
  const fields = record.fields.filter(({ key, value }) => value !== null && String(value) !== DEFAULTS.get(key));

  const witness = draftWitness(record, source);
  witness.kind = eventType;
  witness.usage = eventUsage(record);
  witness.event = {
    content,
    references,
    digest: hash('sha256', jsonOf([eventType, references, attributes, fields]), 'base64'),
    withheld: record.redacted === true,
    partial: record.redacted === true || record.abridged === true,
    keeper: record.abridged ? 'pack' : (record.keeper ?? ''),
  };
  return witness;
}
