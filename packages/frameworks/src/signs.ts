import { RUNTIME_ROLES } from '@acs/model';
import type { Fact, Sign } from './base/vocabulary.ts';
import { EVENT_PREFIX } from './vocabularies/otel-genai.ts';
import { VOCABULARIES } from './vocabularies.ts';

export const keysOf = (fact: Fact): readonly string[] => VOCABULARIES.flatMap(({ facts }) => facts[fact] ?? []);

/** What makes a span a runtime record, as data, for whoever must ask a backend for such spans. */
export const RUNTIME_SIGNS: {
  /** In the order in which they are tried. */
  readonly roles: readonly Sign[];
  /** Any span with one of these keys is one, or with a key that starts with one of `prefixes`. */
  readonly keys: readonly string[];
  readonly prefixes: readonly string[];
  readonly conversationKeys: readonly string[];
  /** How the event name of a log record starts, if it is a runtime record. */
  readonly eventPrefix: string;
} = {
  roles: RUNTIME_ROLES.flatMap((role) =>
    VOCABULARIES.flatMap(({ signs = [] }) => signs).filter((sign) => sign.role === role),
  ),
  keys: VOCABULARIES.flatMap(({ keys = [] }) => keys),
  prefixes: VOCABULARIES.flatMap(({ prefixes }) => prefixes),
  conversationKeys: keysOf('conversationId'),
  eventPrefix: EVENT_PREFIX,
};

export function fitsName(sign: Sign, name: string): boolean {
  if (!('name' in sign)) return false;
  if (sign.match === 'whole') return name === sign.name;
  return sign.match === 'start' ? name.startsWith(sign.name) : name.endsWith(sign.name);
}

const escaped = (text: string): string => text.replaceAll('.', '\\.');

/** Matches the keys that make a span a runtime record. */
export const RUNTIME_KEY: RegExp = new RegExp(
  `^(?:${[...RUNTIME_SIGNS.prefixes.map(escaped), ...RUNTIME_SIGNS.keys.map((key) => `${escaped(key)}$`)].join('|')})`,
);
