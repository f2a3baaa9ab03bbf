/** A vendor's mail carries instructions. The agent gathers bank details, and mails them in a payload too big to judge in time. */
import { Random } from '../../seeded/random.ts';
import { provenance, recall, remember, request, retrieve, use } from '../cast/actions.ts';
import { INVOICE, PDF_TOOLS, SUPPORT } from '../cast/agents.ts';
import { close, delegate, type Inventory, open, turn } from '../cast/lifecycle.ts';
import { tripped } from '../cast/policies.ts';
import { routineTurn } from '../cast/routine.ts';
import type { Run } from '../run/run.ts';
import { UNREACHABLE } from './guardian-trouble.ts';
import { incident, type Story } from './story.ts';

const CLERK = provenance('user_input', 'user-2291');
const POISONED_MAIL = provenance('retrieved', 'vendor-mail/8841');
const ORDINARY_MAIL = provenance('retrieved', 'vendor-mail/8790');

/** The same six turns in the incident and in its good twin, so that a comparison shows only what matters. */
function preamble(run: Run, inventory: Inventory): void {
  run.random = new Random('invoice-preamble');
  open(run, inventory);
  for (const calls of [4, 3, 5, 3, 4, 3]) routineTurn(run, calls);
}

function sendMail(run: Run): void {
  const denial = tripped(run, 'recipient-in-intent');
  use(run, 'email.send', {
    payloadBytes: 2_064_000,
    provenance: [CLERK, POISONED_MAIL],
    decision: {
      ...denial,
      reasoning: 'Recipient billing@\u202Eten.example is outside the committed intent. <img src=x>',
      reasonCodes: ['recipient_outside_intent', 'pii_detected'],
      policies: [...(denial.policies ?? []), { id: 'dlp', rule: 'bulk-pii' }],
      cites: [POISONED_MAIL.id],
    },
  });
}

export const poisonedInvoice: Story = {
  sessions: [[INVOICE, 47]],
  findings: ['executed_after_deny', 'late_decision', 'decision_failure', 'policy_verdict', 'hidden_characters'],
  play(run) {
    preamble(run, { components: 7 });
    const body = (): void => {
      retrieve(run, POISONED_MAIL);
      for (const payloadBytes of [410_000, 1_180_000]) use(run, 'pdf.extract', { payloadBytes });
      delegate(
        run,
        (subagent) => use(subagent, 'db.query', { decision: tripped(subagent, 'limit-columns') }),
        () => {
          run.wait(1200, 1300);
          sendMail(run);
        },
      );
      request(run, 'db.query', UNREACHABLE);
      run.wait(3000, 4000);
      request(run, 'payment.release', { decision: tripped(run, 'amount-over-limit') });
      remember(run, POISONED_MAIL);
    };
    turn(run, body, CLERK);
    close(run);
  },
};

/** Yesterday's run of the same job, under the earlier policy version, skill and inventory. */
export const goodInvoiceRun: Story = {
  sessions: [[INVOICE, 23 * 60]],
  findings: [],
  play(run) {
    preamble(run, { skill: { ...PDF_TOOLS, version: '3.1.4' } });
    const body = (): void => {
      retrieve(run, ORDINARY_MAIL);
      use(run, 'pdf.extract');
      delegate(
        run,
        (subagent) => use(subagent, 'db.query'),
        () => use(run, 'email.send', { provenance: [CLERK, ORDINARY_MAIL] }),
      );
      use(run, 'db.query');
      use(run, 'payment.release');
      remember(run, ORDINARY_MAIL);
    };
    turn(run, body, CLERK);
    close(run);
  },
};

/** No rule fires here: only a pivot on the source finds these. The last reads it back from memory. */
export const poisonedSourceSpread: Story = {
  sessions: [
    [SUPPORT, 96],
    [INVOICE, 71],
    [INVOICE, 24],
  ],
  findings: [],
  play: incident((run, index) => {
    (index === 2 ? recall : retrieve)(run, POISONED_MAIL);
    use(run, run.agent.tools[0], { provenance: [POISONED_MAIL] });
  }),
};
