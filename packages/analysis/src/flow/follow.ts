import {
  type DataFlowSettings,
  type DigestOf,
  type Edge,
  INTAKE_ORIGINS,
  isOneOf,
  OUTLETS,
  type Step,
} from '@acs/model';
import type { Piece } from '../content/piece.ts';
import { Allowance } from './allowance.ts';
import { takeIn } from './intake.ts';
import { Kept } from './kept.ts';
import { namingIn } from './naming.ts';
import { inOrderOfArrival, nestingOf } from './nesting.ts';
import { usesIn } from './outlets.ts';
import { type Judging, type Steering, steeringsOf } from './steering.ts';
import type { Taken, Trail, Trails, Use } from './trail.ts';

export interface Followed {
  readonly kept: Kept;
  readonly steerings: readonly Steering[];
  readonly reached: Allowance['reached'];
}

export interface Course {
  readonly steps: readonly Step[];
  readonly edges: readonly Edge[];
  readonly stepOf: Judging['stepOf'];
}

/** Only a call that names one host, in a field, is taken for that host's answer. On ACS spans its result is another step. */
function answersIn(outlets: ReadonlyMap<Piece, readonly Use[]>, edges: readonly Edge[]): Judging['cameFrom'] {
  const hosts = new Map<string, Trail | null | undefined>();
  for (const [{ stepId }, uses] of outlets)
    for (const { trail, place } of uses.filter(({ trail }) => trail.kind === 'host')) {
      const isSole = (place === 'field' || place === 'fetch') && (!hosts.has(stepId) || hosts.get(stepId) === trail);
      hosts.set(stepId, isSole ? trail : null);
    }
  for (const { role, from, to } of hosts.size > 0 ? edges : []) if (role === 'result') hosts.set(to, hosts.get(from));
  return (stepId, host) => hosts.get(stepId) === host;
}

const isTaken = (piece: Piece): piece is Taken => isOneOf(INTAKE_ORIGINS, piece.voice);

/**
 * Outlets are read first, so that intake is only searched for what they hold. Memory then grows with what the agent
 * sent, and no number of other values in a result can crowd out the one that was used.
 */
export function follow(
  pieces: readonly Piece[],
  course: Course,
  settings: DataFlowSettings,
  digestOf: DigestOf,
): Followed {
  const { steps, edges, stepOf } = course;
  const allowance = new Allowance();
  const trails: Trails = new Map();
  const outlets = new Map<Piece, readonly Use[]>();
  const urls = new Map<string, boolean>();
  let hasPassages = false;
  for (const piece of pieces) {
    if (!isOneOf(OUTLETS, piece.voice)) continue;
    const uses = usesIn(piece, trails, allowance);
    outlets.set(piece, uses);
    for (const { url } of uses) if (url !== undefined) urls.set(url, false);
    hasPassages ||= uses.some(({ trail }) => trail.kind === 'passage');
  }

  const nesting = nestingOf(steps, edges);
  const isHeldUrl = (url: string | undefined): boolean => url !== undefined && urls.get(url) === true;
  const judging = {
    settings,
    stepOf,
    isHeldUrl,
    cameFrom: answersIn(outlets, edges),
    isNamed: namingIn(nesting.belowTool, allowance),
  };
  const hasSubagents = steps.some(({ facts }) => facts.subagentSessionId !== undefined);
  const kept = new Kept(allowance, digestOf);
  const steerings: Steering[] = [];
  for (const piece of inOrderOfArrival(pieces, steps, nesting)) {
    const uses = outlets.get(piece) ?? [];
    for (const use of uses) {
      const { trail } = use;
      trail.source ??= null;
      kept.flow(piece, use);
      if (trail.kind !== 'identifier' && trail.kind !== 'passage') kept.address(piece.stepId, trail, true);
    }
    if (piece.voice === 'arguments') for (const each of steeringsOf(piece, uses, judging)) steerings.push(each);
    if (!isTaken(piece)) continue;
    allowance.renew('stepAddresses');
    takeIn(piece, { trails, allowance, hasPassages, urls }, (found, trail) => {
      if (found.kind !== 'identifier') kept.address(piece.stepId, found, trail !== undefined);
      if (hasSubagents && trail?.source !== null) kept.handOn(piece, found);
    });
  }
  return { kept, steerings, reached: allowance.reached };
}
