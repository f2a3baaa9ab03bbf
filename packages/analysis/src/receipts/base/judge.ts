import type { Answer, Basis, Check, CheckState, FindingCode, Sentence, Session, Step } from '@acs/model';
import { CHECK_STATES } from '@acs/model';
import { distinct } from '../../base/lists.ts';
import { indexOf } from '../../base/session-index.ts';
import { capitalised, kindName, say } from '../../base/wording.ts';

/** Something on record that contradicts a check. */
export interface Fault {
  readonly sentence: Sentence;
  readonly steps: readonly Step[];
  readonly emit: string;
}

/** Something that a check needs and the record lacks, and the fields that would supply it. */
export type Lack = readonly [what: string, emit: string];

type Maybe<T> = T | false | null | undefined;

interface Case {
  /** What the record does show. */
  readonly shows: Maybe<Sentence>;
  readonly steps: readonly Step[];
  readonly faults?: readonly Maybe<Fault>[];
  readonly lacks?: readonly Maybe<Lack>[];
}

const MAX_BASIS = 6;
const LIST = new Intl.ListFormat('en-GB');

export const worstState = (states: readonly CheckState[]): CheckState =>
  CHECK_STATES.find((state) => states.includes(state)) ?? 'met';

export const NO_ANSWER: Answer = { sentence: null, basis: [] };

/** Words the statements of one action's receipt. */
export class Judge {
  readonly session: Session;
  readonly action: Step;

  constructor(session: Session, action: Step) {
    this.session = session;
    this.action = action;
  }

  basisOf(step: Step): Basis {
    const { between } = indexOf(this.session);
    const label = step.events ? step.requestId : (step.tool ?? step.facts.skillId ?? step.facts.model);
    const name = capitalised(label ? say`${[kindName(step.kind)]} ${label}` : [kindName(step.kind)]);
    const joined = between(step.id, this.action.id) ?? between(this.action.id, step.id);
    const edge = joined && { from: joined.from, to: joined.to, role: joined.role, fails: joined.fails !== undefined };
    return { stepId: step.id, name, ...(edge && { edge }) };
  }

  basis(steps: readonly Step[]): readonly Basis[] {
    return distinct(steps)
      .slice(0, MAX_BASIS)
      .map((step) => this.basisOf(step));
  }

  answer(sentence: Maybe<Sentence>, steps: readonly Step[]): Answer {
    return sentence ? { sentence: capitalised(sentence), basis: this.basis(steps) } : NO_ANSWER;
  }

  /** A finding on a step, as a fault. */
  found(step: Step | undefined, code: FindingCode, emit: string, others: readonly Step[] = []): Fault | undefined {
    const finding = step && indexOf(this.session).finding(step.id, code);
    return finding && { sentence: finding.sentence, steps: [...others, step], emit };
  }

  /** Failed on any fault, not recorded while anything is lacking, and only otherwise met. */
  check({ shows, steps, faults = [], lacks = [] }: Case): Check {
    const fault = faults.find(Boolean);
    if (fault) {
      return {
        state: 'failed',
        sentence: capitalised(fault.sentence),
        emit: fault.emit,
        basis: this.basis(fault.steps),
      };
    }
    const shown = shows ? capitalised(shows) : [];
    const missing = lacks.filter((lack): lack is Lack => Boolean(lack));
    if (missing.length === 0) return { state: 'met', sentence: shown, emit: null, basis: this.basis(steps) };
    return {
      state: 'not_recorded',
      sentence: say`${shown}${[shows ? ' ' : '']}Missing: ${[LIST.format(missing.map(([what]) => what))]}.`,
      emit: `Emit ${LIST.format(distinct(missing.map(([, emit]) => emit)))}.`,
      basis: this.basis(steps),
    };
  }
}
