import { hash } from 'node:crypto';
import { ACS_NAMES, RUNTIME_SIGNS } from '@acs/frameworks';

/** The signs by which a backend is asked for spans and log events. The formats decide again on all that it gives. */
export interface Wanted {
  readonly hasRuntime: boolean;
  /** Every step has one of these keys or names. */
  readonly stepKeys: readonly string[];
  readonly names: { readonly [Match in 'whole' | 'start' | 'end']: readonly string[] };
  /** These, and keys that start like these, also mark the spans around a step. */
  readonly contextKeys: readonly string[];
  readonly keyPrefixes: readonly string[];
  readonly conversationKeys: readonly string[];
  readonly eventPrefixes: readonly string[];
}

export const SESSION_KEY = 'acs.session.id';
export const CLAIMED_SESSION_KEY = 'guardian.rejected.claimed_session_id';
export const CONVERSATION_KEYS: readonly string[] = RUNTIME_SIGNS.conversationKeys;

const ACS: Wanted = {
  hasRuntime: false,
  stepKeys: [SESSION_KEY, 'acs.request_id', 'acs.decision'],
  names: { whole: [...ACS_NAMES].filter((name) => !name.startsWith('acs.')), start: ['acs.'], end: [] },
  contextKeys: [],
  keyPrefixes: [],
  conversationKeys: [],
  eventPrefixes: ['acs.'],
};

const { roles, keys, prefixes, eventPrefix } = RUNTIME_SIGNS;
const namesBy = (match: keyof Wanted['names']): string[] => [
  ...ACS.names[match],
  ...roles.flatMap((sign) => ('name' in sign && sign.match === match ? [sign.name] : [])),
];

const ALL: Wanted = {
  hasRuntime: true,
  stepKeys: [...new Set([...ACS.stepKeys, ...roles.flatMap((sign) => ('key' in sign ? [sign.key] : []))])],
  names: { whole: namesBy('whole'), start: namesBy('start'), end: namesBy('end') },
  contextKeys: [...new Set([...keys, ...CONVERSATION_KEYS])],
  keyPrefixes: prefixes,
  conversationKeys: CONVERSATION_KEYS,
  eventPrefixes: [...ACS.eventPrefixes, eventPrefix],
};

export interface RuntimeSwitch {
  readonly enabled: boolean;
}

export const wantedBy = ({ enabled }: RuntimeSwitch): Wanted => (enabled ? ALL : ACS);

/** Changes with what is asked for, by a setting or by a release that knows another framework. */
export const scopeOf = (runtime: RuntimeSwitch): string =>
  hash('sha256', JSON.stringify(wantedBy(runtime))).slice(0, 16);
