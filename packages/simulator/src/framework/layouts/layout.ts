import type { SpanOptions } from '../../wire/otlp.ts';
import type { Call, Message, Tokens } from '../script.ts';

type Spelling = Pick<SpanOptions, 'name' | 'attributes'>;

interface AgentRun {
  readonly conversation: string | undefined;
  readonly agent: string;
  readonly prompt: string;
  readonly answer: string;
  /** The sum of its model calls, which frameworks repeat on the root. */
  readonly tokens: Tokens;
}

interface ModelCall {
  readonly model: string;
  readonly input: readonly Message[];
  readonly output: Message;
  readonly tokens: Tokens;
}

/** How one vocabulary spells each kind of span. */
export interface Layout {
  agent(run: AgentRun): Spelling;
  model(call: ModelCall): Spelling;
  /** `result` is `undefined` if the tool threw. */
  tool(call: Call, result: unknown): Spelling;
}
