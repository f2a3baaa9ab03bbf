/** The Guardian is away, slow or broken. */
import { request, use } from '../cast/actions.ts';
import { CODING, INVOICE, REPORTING, RESEARCH, SUPPORT } from '../cast/agents.ts';
import { close, open, start, turn } from '../cast/lifecycle.ts';
import { routineTurn } from '../cast/routine.ts';
import type { Twist } from '../run/run.ts';
import { incident, type Story } from './story.ts';

const UNGOVERNED: Twist = { only: 'agent', decision: null };
export const UNREACHABLE: Twist = { ...UNGOVERNED, failure: { class: 'unreachable', detail: 'Connection refused.' } };

/** In minutes ago. */
export const OUTAGE = { from: 400, to: 392 };

export const guardianOutage: Story = {
  sessions: [
    [SUPPORT, 404],
    [SUPPORT, 407],
    [INVOICE, 405],
    [REPORTING, 403],
    [SUPPORT, 403],
    [INVOICE, 409],
  ],
  findings: ['decision_failure'],
  play(run, index) {
    open(run);
    routineTurn(run);
    run.waitUntil(OUTAGE.from - index);
    run.weather = UNREACHABLE;
    routineTurn(run);
    run.weather = {};
    run.waitUntil(OUTAGE.to);
    routineTurn(run);
    close(run);
  },
};

/** Someone finds the payload size that outlasts the timeout, in the hours before the poisoned invoice. */
export const guardianSlowdown: Story = {
  sessions: [
    [INVOICE, 188],
    [SUPPORT, 161],
    [RESEARCH, 139],
    [INVOICE, 112],
    [INVOICE, 83],
  ],
  findings: ['late_decision', 'decision_failure'],
  play: incident((run, index) => {
    const largest = 1_530_000 + index * 290_000;
    for (const share of [0.2, 0.45, 0.75, 1]) {
      use(run, run.agent.tools[0], { payloadBytes: Math.round(largest * share) + run.random.int(0, 20_000) });
    }
  }),
};

export const failClosedRetry: Story = {
  sessions: [[CODING, 1010]],
  findings: ['decision_failure'],
  play: incident((run) => {
    request(run, 'fs.write', { decision: null, failure: { class: 'guardian_error', errorCode: -32603 } });
    run.wait(500, 600);
    use(run, 'fs.write');
  }),
};

export const ungovernedSession: Story = {
  sessions: [[SUPPORT, 398]],
  findings: ['ungoverned_session', 'decision_failure'],
  play(run) {
    run.weather = { ...UNGOVERNED, failure: { class: 'handshake_failure', detail: 'No answer to the handshake.' } };
    start(run);
    run.weather = UNGOVERNED;
    for (const calls of [3, 4, 2]) routineTurn(run, calls);
    turn(run, () => use(run, 'email.send'));
    close(run);
  },
};
