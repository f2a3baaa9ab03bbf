import type { DigestOf, Flow, Intake } from '@acs/model';
import { addTo } from '../base/lists.ts';
import type { Piece } from '../content/piece.ts';
import type { Allowance } from './allowance.ts';
import { argumentOf } from './argument.ts';
import { keyOf, type Taken, type Trail, type Use } from './trail.ts';

type Value = Pick<Trail, 'kind' | 'value'>;

/** What a session's analysis keeps of its content: places and digests, and never a value. */
export class Kept {
  readonly values: Map<string, Set<string>> = new Map();
  private readonly flowsByPlace = new Map<string, Omit<Flow, 'digests'> & { readonly digests: Set<string> }>();
  private readonly firsts = new Map<Taken, string[]>();
  private readonly handedOn = new Set<string>();
  private readonly allowance: Allowance;
  private readonly digestOf: DigestOf;

  constructor(allowance: Allowance, digestOf: DigestOf) {
    this.allowance = allowance;
    this.digestOf = digestOf;
  }

  /** So that the step can be found by it. What leaves a session is few and matters most, and is always kept. */
  address(stepId: string, { kind, value }: Value, isUsed: boolean): void {
    const own = this.values.get(stepId) ?? new Set<string>();
    if (!isUsed && this.allowance.reached.get('stepAddresses')?.has(stepId)) return;
    const digest = this.digestOf(kind, value);
    if (own.has(digest)) return;
    if (isUsed || (this.allowance.take('stepAddresses', stepId) && this.allowance.take('addresses', stepId)))
      this.values.set(stepId, own.add(digest));
  }

  /** For the outlets of subagents. */
  handOn(piece: Taken, value: Value): void {
    const key = keyOf(value);
    if (this.handedOn.has(key) || !this.allowance.take('handedOn', piece.stepId)) return;
    this.handedOn.add(key);
    addTo(this.firsts, piece, this.digestOf(value.kind, value.value));
  }

  flow({ stepId, record }: Piece, { path, trail }: Use): void {
    const { kind, value, source } = trail;
    if (kind === 'passage' && !source) return;
    const [argument, origin, from] = [argumentOf(path), source?.voice ?? null, source?.stepId ?? null];
    const place = `${stepId} ${kind} ${origin} ${from} ${argument}`;
    const known = this.flowsByPlace.get(place);
    const records = [record, ...(source ? [source.record] : [])];
    const flow = known ?? { stepId, argument, kind, origin, from, records, digests: new Set<string>() };
    if (kind !== 'passage') flow.digests.add(this.digestOf(kind, value));
    if (!known) this.flowsByPlace.set(place, flow);
  }

  get flows(): Flow[] {
    return Array.from(this.flowsByPlace.values(), (flow) => ({ ...flow, digests: [...flow.digests] }));
  }

  get intake(): Intake[] {
    return Array.from(this.firsts, ([{ stepId, voice, record }, digests]) => ({
      stepId,
      origin: voice,
      record,
      digests,
    }));
  }
}
