import { CAPTURE_MODES, isOneOf } from '@acs/model';
import { say } from '../../base/wording.ts';
import { named } from '../events.ts';
import type { TraceRule } from './rule.ts';

export const invalidCaptureMode: TraceRule = {
  code: 'invalid_capture_mode',
  severity: 'low',
  title: 'Unknown capture mode',
  check(node) {
    const modes = node.events.map(({ values }) => values.capture_mode ?? 'metadata');
    const wrong = modes.find((mode): boolean => !isOneOf(CAPTURE_MODES, mode));
    return wrong === undefined
      ? null
      : { sentence: say`${named(node)} states the capture mode ${wrong}, which is none of the five.` };
  },
};
