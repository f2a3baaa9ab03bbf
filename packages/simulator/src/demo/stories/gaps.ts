/** The record itself is incomplete or badly made. */
import { uuid } from '../../seeded/ids.ts';
import { request, result, use } from '../cast/actions.ts';
import { PROCUREMENT, REPORTING, SUPPORT } from '../cast/agents.ts';
import { tripped } from '../cast/policies.ts';
import { incident, type Story } from './story.ts';

export const bypassedGuardian: Story = {
  sessions: [[SUPPORT, 925]],
  findings: ['undecided_action'],
  play: incident((run) => {
    const bypass = { only: 'agent', decision: null } as const;
    result(run, 'email.send', request(run, 'email.send', bypass).request, bypass);
  }),
};

export const lostCall: Story = {
  sessions: [[REPORTING, 1245]],
  findings: ['orphan_result'],
  play: incident((run) => result(run, 'db.query', uuid(run.id, 'lost call'))),
};

export const droppedDecision: Story = {
  sessions: [[REPORTING, 770]],
  findings: ['telemetry_dropped', 'undecided_action'],
  play: incident((run) => use(run, 'db.query', { droppedEvents: 1 })),
};

export const sloppyEmitter: Story = {
  sessions: [[PROCUREMENT, 575]],
  findings: ['policy_verdict'],
  play: incident((run) => request(run, 'http.get', { decision: tripped(run, 'host-allowlist') })),
};
