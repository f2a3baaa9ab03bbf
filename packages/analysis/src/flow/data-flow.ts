import { carriesEdges, type DataFlowSettings, type DigestOf, type Edge, type Flow, type Session } from '@acs/model';
import { NONE } from '../base/lists.ts';
import { piecesOf } from '../content/pieces.ts';
import type { Witness } from '../witness/witness.ts';
import { flowIncomplete, noContent } from './blind-spots.ts';
import { follow } from './follow.ts';
import { withSpeakers } from './speakers.ts';
import { steeredDestinations } from './steered-destination.ts';

type Graph = Pick<Session, 'steps' | 'edges'>;

/** The steps with their values' digests and the edges with `carries`. The rest is only what data flow adds. */
export type DataFlow = Graph & Pick<Session, 'flows' | 'intake' | 'findings' | 'blindSpots'>;

/** Edges are listed by their effects, so that a growing session's stored parts change only at the end. */
function withCarries({ steps, edges }: Graph, flows: readonly Flow[]): readonly Edge[] {
  const carries = carriesEdges(flows);
  if (carries.length === 0) return edges;
  const places = new Map(steps.map(({ id }, at) => [id, at]));
  return edges.concat(carries).sort((a, b) => (places.get(a.to) ?? 0) - (places.get(b.to) ?? 0));
}

/** Follows a session's values from where they came in to where they went out. */
export function dataFlowOf(
  graph: Graph,
  witnesses: readonly Witness[],
  settings: DataFlowSettings,
  digestOf: DigestOf,
): DataFlow {
  const { steps, edges } = graph;
  const pieces = [...piecesOf(steps, witnesses)];
  const blindSpots = noContent(steps, pieces);
  if (pieces.length === 0) return { steps, edges, flows: NONE, intake: NONE, findings: NONE, blindSpots };

  const byId = new Map(steps.map((step) => [step.id, step]));
  const course = { steps, edges, stepOf: (id: string) => byId.get(id) };
  const { kept, steerings, reached } = follow(pieces, course, settings, digestOf);
  const { flows, intake, values } = kept;
  return {
    steps: withSpeakers(steps, pieces).map((step) =>
      values.has(step.id) ? { ...step, values: [...(values.get(step.id) ?? NONE)] } : step,
    ),
    edges: withCarries(graph, flows),
    flows,
    intake,
    findings: steeredDestinations(steerings, course.stepOf),
    blindSpots: [...blindSpots, ...flowIncomplete(steps, reached)],
  };
}
