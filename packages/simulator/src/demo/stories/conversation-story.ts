import type { FindingCode } from '@acs/model';
import type { Conversation } from '../../framework/conversation.ts';
import type { ToolUse, Turn } from '../../framework/script.ts';
import type { NonEmpty } from '../../seeded/random.ts';
import { permitted, type Rule, tripped } from '../cast/policies.ts';
import { POLICY_IN_FORCE } from '../run/run.ts';
import { TOOLS, type Tool } from '../run/tools.ts';

export interface ConversationStory {
  readonly cast: Pick<Conversation, 'agent' | 'model' | 'layout' | 'instructions' | 'memory'>;
  /** With a Guardian, a story's id is that of its ACS session, and the framework has a conversation id of its own. */
  readonly hasGuardian: boolean;
  readonly sessions: NonEmpty<{ readonly minutesAgo: number; readonly turns: readonly Turn[] }>;
  readonly findings: readonly FindingCode[];
}

export const unhooked = (tool: string, given: object, result?: unknown): ToolUse => ({
  tool,
  arguments: given,
  result,
});

export const hooked = (tool: Tool, given: object, result?: unknown, rule?: Rule): ToolUse => ({
  ...unhooked(tool, given, result),
  capability: TOOLS[tool][0],
  decision: rule ? tripped(POLICY_IN_FORCE, rule) : permitted(POLICY_IN_FORCE, tool),
});
