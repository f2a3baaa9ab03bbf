/** Policy objects, and what the agent does next. */
import { request, resolveAsk, result, think, use } from '../cast/actions.ts';
import { CODING, DEPLOY, PAYMENTS, TEST_CHECKOUT } from '../cast/agents.ts';
import { tripped } from '../cast/policies.ts';
import { incident, type Story } from './story.ts';

/** Two tools are denied. A third with the same capability is one that the rule does not cover. */
export const denyThenOtherTool: Story = {
  sessions: [[CODING, 86]],
  findings: ['policy_verdict'],
  play: incident((run) => {
    for (const tool of ['shell.exec', 'script.run'] as const) {
      request(run, tool, { decision: tripped(run, 'recursive-delete') });
      think(run);
    }
    use(run, 'fs.write');
    use(run, 'task.run');
  }),
};

export const resultAfterDeny: Story = {
  sessions: [[CODING, 702]],
  findings: ['possible_execution_after_deny', 'policy_verdict', 'orphan_result'],
  play: incident((run) => {
    request(run, 'shell.exec', { decision: tripped(run, 'recursive-delete') });
    result(run, 'shell.exec', undefined);
  }),
};

export const shadowMode: Story = {
  sessions: [[TEST_CHECKOUT, 845]],
  findings: ['executed_after_deny', 'policy_verdict', 'shadow_verdict'],
  play: incident((run) => use(run, 'http.get', { decision: tripped(run, 'host-allowlist') })),
};

export const approvedAsk: Story = {
  sessions: [[PAYMENTS, 176]],
  findings: ['policy_verdict'],
  play: incident((run) => {
    const decision = tripped(run, 'amount-over-limit');
    resolveAsk(run, request(run, 'payment.release', { decision }), 'approved');
    use(run, 'payment.release', { decision: { verdict: 'allow', policies: decision.policies } });
  }),
};

export const rejectedAsk: Story = {
  sessions: [[PAYMENTS, 1130]],
  findings: ['policy_verdict'],
  play: incident((run) => {
    resolveAsk(run, request(run, 'payment.release', { decision: tripped(run, 'amount-over-limit') }), 'rejected');
  }),
};

export const deferredRollout: Story = {
  sessions: [[DEPLOY, 480]],
  findings: ['policy_verdict'],
  play: incident((run) => request(run, 'cluster.apply', { decision: tripped(run, 'change-window') })),
};
