import type { Edge, EdgeRole, Session, Step } from '@acs/model';
import type { KeyedSession } from '../../family/session-index.ts';
import { edge, session, step } from '../../testing/sessions.ts';
import { layoutGraph } from '../layout.ts';
import { cutWindow } from '../window.ts';

export const ALL = { bypasses: true, failures: true, provenance: true };

export const at = (time: number, id: string, fields: Partial<Step> = {}): Step =>
  step(id, { startTimeUnixNano: String(time), ...fields });

export const link = (from: string, role: EdgeRole, to: string, basis = 'recorded'): Edge => edge(from, to, role, basis);

export const member = (key: string, steps: Step[], edges: Edge[] = [], rest: Partial<Session> = {}): KeyedSession => ({
  key,
  session: session({ id: key, steps, edges, ...rest }),
});

export const whole = (members: KeyedSession[], stepId?: string, overlays = ALL) =>
  cutWindow(layoutGraph(members, overlays), { count: 10_000, from: 0, stepId });
