import type { Agent, SearchField, Step, Term } from '@acs/model';
import { countsAgainst } from '../witness/standing.ts';
import { isGuardian, isRuntime, type Witness } from '../witness/witness.ts';

type Visit = (field: SearchField, value: string | null | undefined) => void;

/** The searchable values that one record states. The rest of a step's terms are the console's own conclusions. */
function eachValue(witness: Witness, visit: Visit): void {
  const { facts } = witness;
  visit('kind', witness.kind);
  visit('tool', witness.tool);
  visit('capability', facts.capability);
  visit('skill', facts.skillId);
  visit('digest', facts.skillDigest);
  visit('memory', facts.memoryStore);
  visit('subagent', facts.subagentSessionId);
  visit('model', facts.model);
  visit('conversation', witness.reading?.conversationId);
  visit('framework', witness.framework);
  for (const { origin, sourceId } of witness.provenance) {
    visit('origin', origin);
    visit('source', sourceId);
  }
  for (const failure of witness.failures) {
    visit('failure', failure.class);
    visit('posture', failure.posture);
  }
  for (const { verdict, reasonCodes, policies } of witness.decisions) {
    visit('verdict', verdict);
    for (const code of reasonCodes) visit('reason', code);
    for (const { id, ruleId } of policies) {
      visit('policy', id);
      visit('rule', ruleId);
    }
  }
}

function unvouched(witnesses: readonly Witness[], vouches: (witness: Witness) => boolean): Term[] {
  const [known, terms] = [new Set<string>(), [] as Term[]];
  for (const witness of witnesses)
    if (vouches(witness)) eachValue(witness, (field, value) => value && known.add(`${field} ${value}`));
  for (const witness of witnesses) {
    if (vouches(witness)) continue;
    eachValue(witness, (field, value) => {
      if (value && known.size < known.add(`${field} ${value}`).size) terms.push({ field, value });
    });
  }
  return terms;
}

/** Where a Guardian reports the session, marks the steps and values that rest on the agent's word alone. */
export function withAgentOnly(
  { steps, agent }: { readonly steps: Step[]; readonly agent: Agent | null },
  all: readonly Witness[],
): { steps: Step[]; agent: Agent | null } {
  const guardians = all.filter(isGuardian);
  if (guardians.length === 0) return { steps, agent };
  const counts = countsAgainst(guardians);
  // The agent names its own service, so beside a configured Guardian an unknown party may well be it.
  const isConfigured = guardians.some(({ partyConfigured }) => partyConfigured);
  const vouching = new Set(
    all.filter((each) => !isRuntime(each) && counts(each) && (each.partyConfigured || !isConfigured)),
  );
  if (vouching.size === all.length) return { steps, agent };
  const names = new Set<string | null>();
  for (const { agentId, service } of vouching) names.add(agentId).add(service);
  const byRecord = new Map(all.map((witness) => [witness.record, witness]));
  const vouches = (witness: Witness): boolean => vouching.has(witness);

  function marked(step: Step): Step {
    const own = step.witnesses.flatMap(({ record }) => byRecord.get(record) ?? []);
    if (!own.some(vouches)) return { ...step, agentOnly: true };
    const terms = own.every(vouches) ? [] : unvouched(own, vouches);
    if (step.agent !== undefined && !names.has(step.agent)) terms.push({ field: 'agent', value: step.agent });
    return terms.length > 0 ? { ...step, agentOnly: terms } : step;
  }
  return { steps: steps.map(marked), agent: agent && !names.has(agent.name) ? { ...agent, agentOnly: true } : agent };
}
