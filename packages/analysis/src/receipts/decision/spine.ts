import type { EventField, FindingCode, Session, Step } from '@acs/model';
import { indexOf } from '../../base/session-index.ts';
import type { Node } from '../../decision-trace/dag.ts';
import { every, some, stated } from '../../decision-trace/events.ts';
import { type Finder, nearest } from '../../decision-trace/fold.ts';
import { lapseSentence } from '../../decision-trace/rules/expired-dependency.ts';
import type { Trace } from '../../decision-trace/trace.ts';
import { lapses } from '../../decision-trace/validity.ts';
import { type Fault, Judge } from '../base/judge.ts';

export const stepsOf = (...lists: readonly (readonly Node[])[]): Step[] => lists.flat().map(({ step }) => step);

const passes = new WeakMap<Trace, Map<string, unknown>>();

/** One executed action and the events around it. Each search is one pass over the trace, shared by all its actions. */
export class Spine extends Judge {
  readonly trace: Trace;
  readonly node: Node;

  constructor(session: Session, trace: Trace, node: Node) {
    super(session, node.step);
    this.trace = trace;
    this.node = node;
  }

  private pass<T>(name: string, make: () => T): T {
    const made = passes.get(this.trace) ?? new Map<string, unknown>();
    passes.set(this.trace, made);
    if (!made.has(name)) made.set(name, make());
    return made.get(name) as T;
  }

  /** `name` stands for the test, which must be the same for every action. */
  search(side: 'up' | 'down', name: string, matches: (node: Node) => boolean): Finder {
    return this.pass(`${side} ${name}`, () => nearest(this.trace[side], matches));
  }

  before(type: string): readonly Node[] {
    return this.trace.ancestors(type)(this.node);
  }

  /** The action and a few of its causes and effects that match. */
  around(name: string, matches: (node: Node) => boolean): readonly Node[] {
    const { node } = this;
    const own = matches(node) ? [node] : [];
    return [...own, ...this.search('up', name, matches)(node), ...this.search('down', name, matches)(node)];
  }

  /** A finding on the action or on one of its causes. */
  upstream(code: FindingCode, emit: string): Fault | undefined {
    const { finding } = indexOf(this.session);
    const [cause] = this.search('up', code, ({ step }) => finding(step.id, code) !== undefined)(this.node);
    return this.found(this.action, code, emit) ?? this.found(cause?.step, code, emit);
  }

  /** A finding anywhere in the action's cone. */
  inCone(code: FindingCode, emit: string): Fault | undefined {
    const { finding } = indexOf(this.session);
    return this.found(this.around(code, ({ step }) => finding(step.id, code) !== undefined)[0]?.step, code, emit);
  }

  lapsed(name: string, matches: (node: Node) => boolean): Fault | null {
    const lapse = this.pass(`lapse ${name}`, () => lapses(this.trace.up, matches))(this.node);
    const emit = 'Renew it before acting, and emit the renewed event as the parent.';
    return lapse && { sentence: lapseSentence(this.node, lapse), steps: [lapse.node.step, this.action], emit };
  }

  /** Rationales among its causes that descend from no referenced evidence. */
  unsupported(): readonly Node[] {
    const cited = this.search(
      'up',
      'cited',
      every('evidence.bound', ({ values }) => values.evidence_ref !== undefined),
    );
    const isRationale = some('rationale.recorded');
    return this.search('up', 'unsupported', (node) => isRationale(node) && cited(node).length === 0)(this.node);
  }

  /** Whether a cause of this type leaves a field out, or there is no such cause. */
  omits(type: string, field: EventField): boolean {
    const silent = this.search(
      'up',
      `${type} without ${field}`,
      some(type, ({ values }) => values[field] === undefined),
    );
    return this.before(type).length === 0 || silent(this.node).length > 0;
  }

  /** The action and the nearest of its causes that state a field. */
  stating(field: EventField): readonly Node[] {
    const states = (node: Node): boolean => stated(node, field) !== null;
    return states(this.node) ? [this.node] : this.search('up', `with ${field}`, states)(this.node);
  }

  /** The approvals to name: those that cover the action, if any of the nearest does. */
  approvals(): readonly Node[] {
    const { approvals, scopes } = this.trace;
    const covering = approvals(this.node).filter((approval) => scopes.covers(approval, this.node));
    return covering.length > 0 ? covering : approvals(this.node);
  }
}
