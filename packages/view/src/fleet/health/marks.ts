import { bandOf, ELAPSED_BANDS, type HealthCell, PAYLOAD_BANDS, type Posture } from '@acs/model';
import { quotedText } from '@acs/text';

export const OUTCOMES = ['failed', 'answered'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What one mark of a chart stands for. Each absent key leaves that side open; times are Unix milliseconds. */
export interface Mark {
  readonly at?: number;
  readonly until?: number;
  /** Where its bands begin. */
  readonly elapsed?: number;
  readonly payload?: number;
  readonly outcome?: Outcome;
  /** A `classKey`. */
  readonly class?: string;
  readonly posture?: Posture;
}

/** A failure class in a form that a URL carries unchanged, lone surrogates included. */
export const classKey = (name: string | null): string => (name === null ? 'none' : quotedText({ value: name }));

export const outcomeOf = ({ failure }: HealthCell): Outcome => (failure ? 'failed' : 'answered');

const agrees = <T>(wanted: T | undefined, value: T | undefined): boolean => wanted === undefined || wanted === value;

export function inMark(cell: HealthCell, mark: Mark): boolean {
  const { at = Number.NaN, failure } = cell;
  return (
    (mark.at === undefined || at >= mark.at) &&
    (mark.until === undefined || at < mark.until) &&
    agrees(mark.elapsed, bandOf(ELAPSED_BANDS, cell.elapsedMs)) &&
    agrees(mark.payload, bandOf(PAYLOAD_BANDS, cell.payloadBytes)) &&
    agrees(mark.outcome, outcomeOf(cell)) &&
    agrees(mark.posture, failure?.posture) &&
    (mark.class === undefined || (failure?.classes.some((name) => classKey(name) === mark.class) ?? false))
  );
}

/** The requests of one session that a mark stands for, led by the worst: a failure first, then the slowest. */
export interface MarkedCells {
  readonly count: number;
  readonly failed: number;
  readonly worst: HealthCell;
}

export const byWorst = (a: HealthCell, b: HealthCell): number =>
  Number(b.failure !== undefined) - Number(a.failure !== undefined) || (b.elapsedMs ?? -1) - (a.elapsedMs ?? -1);

export function sumCells(cells: readonly HealthCell[]): MarkedCells | null {
  const [worst] = cells.toSorted(byWorst);
  const sum = (some: readonly HealthCell[]): number => some.reduce((total, { count }) => total + count, 0);
  return worst ? { count: sum(cells), failed: sum(cells.filter(({ failure }) => failure)), worst } : null;
}
