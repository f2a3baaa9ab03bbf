import { counted, listed, say, subject } from '../base/wording.ts';
import type { Witness } from '../witness/witness.ts';
import type { Rule } from './rule.ts';

const dropped = ({ droppedEvents, droppedAttributes }: Witness): boolean => droppedEvents > 0 || droppedAttributes > 0;

export const telemetryDropped: Rule = {
  code: 'telemetry_dropped',
  prepare: () => (step) => {
    if (!step.witnesses.some(dropped)) return null;
    const witnesses = step.witnesses.filter(dropped);
    // Copies of a span repeat its counts, so the largest is a lower bound where a sum would not be.
    const events = witnesses.reduce((most, each) => Math.max(most, each.droppedEvents), 0);
    const attributes = witnesses.reduce((most, each) => Math.max(most, each.droppedAttributes), 0);
    const losses = [events > 0 && counted(events, 'event'), attributes > 0 && counted(attributes, 'attribute')];
    const lost = listed(losses.filter((loss) => loss !== false));
    const risk = events > 0 || step.verdict === null ? 'a decision may be lost' : 'its record is incomplete';
    return {
      severity: 'medium',
      title: 'Telemetry dropped',
      sentence: say`The emitter dropped at least ${lost} of ${subject(step)}, so ${[risk]}.`,
      witnesses,
    };
  },
};
