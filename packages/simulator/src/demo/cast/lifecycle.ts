/** What frames an agent's actions: sessions, turns and subagents. */
import { uuid } from '../../seeded/ids.ts';
import type { Provenance } from '../../wire/facts.ts';
import { Run, type Skill } from '../run/run.ts';
import { compact, loadSkill, think } from './actions.ts';

const COMPACTION_TOKENS = 16_000;

export interface Inventory {
  readonly components?: number;
  readonly skill?: Skill;
  /** What is loaded in place of the registered skill. */
  readonly loaded?: Skill;
}

export function start(run: Run): void {
  run.step('sessionStart', { 'acs.agent.id': run.agent.name });
}

export function open(run: Run, { components, skill = run.agent.skill, loaded }: Inventory = {}): void {
  const { name, trigger, tools } = run.agent;
  start(run);
  if (skill) {
    const count = components ?? new Set(tools).size + 2;
    run.step('agbom', { 'acs.agbom.format': 'canonical', 'acs.agbom.component_count': count });
    loadSkill(run, skill, loaded);
  }
  if (trigger !== 'user_message') run.step('agentTrigger', { 'acs.agent.id': name, 'acs.trigger.type': trigger });
}

export function close(run: Run): void {
  const skill = run.steps.find((step) => step.kind === 'skillLoad')?.attributes['acs.skill.id'];
  if (skill) run.step('skillUnload', { 'acs.skill.id': skill, 'acs.skill.reason': 'session_end' });
  run.step('sessionEnd', { 'acs.session.reason': 'completed' });
}

export function turn(run: Run, body: () => void, author?: Provenance): void {
  const conversing = run.agent.trigger === 'user_message';
  if (conversing) run.wait(2000, 30_000);
  if (run.contextTokens > COMPACTION_TOKENS) compact(run);
  const id = { 'acs.turn.id': run.requestAfter(0) };
  run.turn = run.step('turnStart', { ...id, 'acs.turn.triggered_by': conversing ? 'user_message' : 'agent_loop' });
  if (conversing) run.step('userMessage', { 'acs.content.types': ['text'] }, { provenance: author && [author] });
  think(run);
  body();
  if (conversing) run.step('agentResponse', { 'acs.agent.id': run.agent.name });
  run.step('turnEnd', { ...id, 'acs.turn.outcome': 'completed' });
  run.turn = undefined;
}

export const subagentId = (parentId: string, index: number): string => uuid(parentId, 'subagent', index);

/** Plays a subagent's whole session. `meanwhile` is what the parent does before it collects the outcome. */
export function delegate(run: Run, task: (subagent: Run) => void, meanwhile?: () => void): void {
  const id = subagentId(run.id, run.subagents.length);
  run.step('subagentStart', {
    'acs.subagent.session_id': id,
    'acs.subagent.parent_session_id': run.id,
    'acs.subagent.intent_derivation': 'inherit_subset',
  });
  const subagent = new Run(id, run.agent, run.random, run.now, run.clock);
  run.subagents.push(subagent);
  start(subagent);
  task(subagent);
  close(subagent);
  meanwhile?.();
  run.clock = Math.max(run.clock, subagent.clock);
  run.step('subagentStop', {
    'acs.subagent.session_id': id,
    'acs.subagent.outcome': 'completed',
    'acs.subagent.final_chain_hash': subagent.chainHash,
  });
}
