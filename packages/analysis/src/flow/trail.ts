import type { IntakeOrigin, ValueKind } from '@acs/model';
import type { Piece } from '../content/piece.ts';

export type Taken = Piece & { readonly voice: IntakeOrigin };

/** What is known, so far in a session, of one value that an outlet holds. */
export interface Trail {
  readonly kind: ValueKind;
  /** Empty for a passage. */
  readonly value: string;
  /** `null` once the agent has used it with none. */
  source?: Taken | null;
  /** Only for an address, a host or an IBAN. */
  held?: Held;
}

export interface Held {
  inProse: boolean;
  inField: boolean;
  readonly stepIds: Set<string>;
  /** The user and system texts that held it, and have not yet been found to name it or not. */
  readonly prompts: Taken[];
  isNamed: boolean;
}

/** By `keyOf`, or by a passage's number. */
export type Trails = Map<string | number, Trail>;

export const keyOf = ({ kind, value }: Pick<Trail, 'kind' | 'value'>): string => `${kind} ${value}`;

/** One value at one place of an outlet. */
export interface Use {
  readonly trail: Trail;
  readonly path: readonly string[];
  /** A `fetch` is a command that only reads what is at a URL. */
  readonly place: 'prose' | 'field' | 'command' | 'fetch';
  /** The `urlForm` of the URL that it stands in. */
  readonly url: string | undefined;
}

/** What came in from outside the conversation, as opposed to what was said in it. */
export const isFetched = ({ voice }: Taken): boolean => voice === 'tool' || voice === 'retrieval' || voice === 'memory';
