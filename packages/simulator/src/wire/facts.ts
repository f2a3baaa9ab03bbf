/** What ACS messages state, before either wire format spells it. Values are free text, so tests can misspell them. */
interface Policy {
  readonly id?: string;
  readonly version?: string;
  readonly rule?: string;
}

export interface Decision {
  readonly verdict: string;
  readonly evaluator?: string;
  readonly evaluatorVersion?: string;
  readonly reasoning?: string;
  readonly reasonCodes?: readonly string[];
  readonly policies?: readonly Policy[];
  readonly cites?: readonly string[];
  readonly chainHash?: string;
}

export interface Failure {
  readonly class: string;
  readonly posture: string;
  readonly detail?: string;
  readonly errorCode?: number;
  readonly timeoutMs?: number;
  readonly elapsedMs?: number;
  readonly payloadBytes?: number;
}

export interface Provenance {
  readonly id: string;
  readonly origin: string;
  readonly source: string;
}

/** Unix milliseconds of a record that is given no time: 2026-01-15 09:00 UTC. */
export const DEFAULT_TIME = Date.UTC(2026, 0, 15, 9);
