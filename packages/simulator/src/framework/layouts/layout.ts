import type { SpanOptions } from '../../wire/otlp.ts';

export interface Call {
  readonly id: string;
  readonly tool: string;
  readonly arguments: object;
}

export type Message =
  | { readonly role: 'system' | 'user' | 'assistant'; readonly text: string }
  | { readonly role: 'assistant'; readonly calls: readonly Call[] }
  | { readonly role: 'tool'; readonly call: Call; readonly result: unknown };

export interface Tokens {
  readonly input: number;
  readonly output: number;
}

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
