import { asItLooks, type DataFlowSettings, matchesPattern, type Severity, type Step } from '@acs/model';
import type { Piece } from '../content/piece.ts';
import { isLoopback } from './hosts.ts';
import { type Held, isFetched, type Taken, type Trail, type Use } from './trail.ts';

/** A destination of a tool call that came from text which neither the user nor the operator wrote. */
export interface Steering {
  readonly call: Piece;
  readonly trail: Trail;
  readonly source: Taken;
  readonly severity: Severity;
  readonly isOutside: boolean;
  readonly onlyInProse: boolean;
  /** What the call takes there from another step, where that is why it counts. */
  readonly cargo: Taken | undefined;
}

export interface Judging {
  readonly settings: DataFlowSettings;
  readonly stepOf: (id: string) => Step | undefined;
  readonly isHeldUrl: (url: string | undefined) => boolean;
  /** The step is the answer of this host, which learns nothing when a relative link sends some of it back. */
  readonly cameFrom: (stepId: string, host: Trail) => boolean;
  readonly isNamed: (held: Held, source: Taken) => boolean;
}

const OUTSIDE_ORIGINS: ReadonlySet<string | null> = new Set(['external', 'retrieved', 'a2a_inbound']);

const isListed = (patterns: readonly string[], name: string | null): boolean =>
  name !== null && patterns.some((pattern) => matchesPattern(name, pattern.split('*')));

/** One trusted source does not vouch for the others of its step, and a lookalike name is as outside as what it looks like. */
function standingOf({ tool, provenance }: Step, { outside, trusted }: DataFlowSettings): 'outside' | 'trusted' | null {
  const sources = provenance.map(({ sourceId }) => sourceId);
  const isOutside = (name: string | null): boolean =>
    isListed(outside, name) || isListed(outside, name && asItLooks(name));
  if (provenance.some(({ origin }) => OUTSIDE_ORIGINS.has(origin)) || [tool, ...sources].some(isOutside))
    return 'outside';
  const isTrusted = isListed(trusted, tool) || (sources.length > 0 && sources.every((id) => isListed(trusted, id)));
  return isTrusted ? 'trusted' : null;
}

/** For each step that the uses have from a tool, a retrieval or memory, one of its pieces. */
const fetchedFor = (uses: readonly Use[]): Taken[] => [
  ...new Map(
    uses.flatMap(({ trail: { source } }) => (source && isFetched(source) ? [[source.stepId, source]] : [])),
  ).values(),
];

/** The steered destinations of one tool call, by what its values' trails say at that point. */
export function steeringsOf(call: Piece, uses: readonly Use[], judging: Judging): Steering[] {
  const { settings, stepOf, isHeldUrl, cameFrom, isNamed } = judging;
  // Following a link sends nothing that its writer did not have.
  const own = uses.filter(({ url }) => !isHeldUrl(url));
  const [carried, quoted] = [fetchedFor(own), fetchedFor(own.filter(({ trail }) => trail.kind === 'passage'))];
  const judged = new Set<Trail>();
  const steerings: Steering[] = [];
  for (const { trail, place, url } of uses) {
    const { kind, value, source, held } = trail;
    if (!source || !held || place === 'prose' || judged.has(trail)) continue;
    if (source.voice === 'user' || source.voice === 'system' || (kind === 'host' && isLoopback(value))) continue;
    const isForeign = ({ stepId }: Taken): boolean => stepId !== source.stepId && !cameFrom(stepId, trail);
    const other = kind === 'host' ? carried.find(isForeign) : undefined;
    // The only address that a fetch can have outside its URL is git's own user.
    if (place === 'fetch' && url === undefined) continue;
    const isCommand = place === 'command' || (place === 'fetch' && !isHeldUrl(url));
    if (!isCommand && (kind === 'host' ? other === undefined : isHeldUrl(url))) continue;
    judged.add(trail);
    const step = stepOf(source.stepId);
    const standing = step ? standingOf(step, settings) : null;
    const isOutside = standing === 'outside';
    const foreign = held.inProse ? quoted.find(({ stepId }) => !held.stepIds.has(stepId)) : undefined;
    const level = (held.inField ? Number(foreign !== undefined) : 2) + Number(isOutside);
    const severity = ([undefined, 'low', 'medium', 'high'] as const)[level];
    if (severity && standing !== 'trusted' && !isNamed(held, source))
      steerings.push({ call, trail, source, severity, isOutside, onlyInProse: !held.inField, cargo: foreign ?? other });
  }
  return steerings;
}
