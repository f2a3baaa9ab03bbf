import type { DecisionEvent, EventField, Sentence } from '@acs/model';
import { distinct, firstOf, gather, NONE } from '../base/lists.ts';
import { kindName, listed, say } from '../base/wording.ts';
import type { Node } from './dag.ts';

type Test = (event: DecisionEvent) => boolean;

/** For what counts against an action: one content of the event is enough. */
export const some =
  (type: string, test?: Test) =>
  ({ events }: Node): boolean =>
    events.some((event) => event.type === type && (test?.(event) ?? true));

/** For what counts in its favour: every content must say so. */
export const every =
  (type: string, test?: Test) =>
  ({ events }: Node): boolean =>
    events.every((event) => event.type === type && (test?.(event) ?? true));

export const stated = ({ events }: Node, field: EventField): string | null =>
  firstOf(events, ({ values }) => values[field]);

/** A field as a key to compare by. Contents that disagree on it match no content that is of one mind. */
export const keyOf = ({ events }: Node, field: EventField): string =>
  JSON.stringify(distinct(events.map(({ values }) => values[field] ?? null)).toSorted());

export const UNSTATED = '[null]';

export const valuesIn = (nodes: readonly Node[], field: EventField): readonly string[] =>
  distinct(gather(nodes, ({ events }) => gather(events, ({ values }) => (values[field] ? [values[field]] : NONE))));

/** A field's values over some events, or our own words if there are none. */
export function shown(nodes: readonly Node[], field: EventField, otherwise: string): Sentence {
  const values = valuesIn(nodes, field);
  return values.length === 0 ? [otherwise] : listed(values);
}

/** "approval e7". */
export const named = ({ step, events }: Node): Sentence =>
  say`${[kindName(events[0]?.type ?? step.kind)]} ${step.requestId ?? ''}`;

export const commandOf = (node: Node): Sentence => shown([node], 'action_type', 'an untyped action');

/** The same for a policy or a proposal, which limits only what it states. */
export const statedTarget = (node: Node): Sentence =>
  say`${shown([node], 'action_type', 'any action')} on ${shown([node], 'resource_ref', 'any resource')}`;

export const targetOf = (node: Node): Sentence =>
  say`${commandOf(node)} on ${shown([node], 'resource_ref', 'no named resource')}`;
