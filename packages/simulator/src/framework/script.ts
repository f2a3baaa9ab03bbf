/** What happened in a conversation, before any framework reports it. */
import type { Decision } from '../wire/facts.ts';

export interface ToolUse {
  readonly tool: string;
  /** `call-1`, `call-2` and so on through the conversation, unless given. */
  readonly id?: string;
  readonly arguments?: object;
  readonly result?: unknown;
  /** The tool throws this. */
  readonly error?: string;
  /** The Guardian is asked, and answers so. After a deny the tool throws, as a hook makes it. */
  readonly decision?: Decision;
  /** What the hook tells the Guardian that the tool does. */
  readonly capability?: string;
  /** The tool leaves no span, so only the model's messages tell of it. */
  readonly untraced?: true;
}

/** One run of the agent, and so one trace. */
export interface Turn {
  readonly prompt?: string;
  /** The notes that are read from memory before the model is called, and put into its input. */
  readonly recalls?: readonly string[];
  /** What each model call asks for, but the last, which answers. The tools in one inner list run in parallel. */
  readonly calls?: readonly (ToolUse | readonly ToolUse[])[];
  readonly answer?: string;
  /** The note that is written to memory after the answer. */
  readonly remembers?: string;
}
