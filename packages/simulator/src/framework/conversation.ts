import { Random } from '../seeded/random.ts';
import { DEFAULT_TIME } from '../wire/facts.ts';
import { type SpanIds, type SpanOptions, span, type WireSpan } from '../wire/otlp.ts';
import { Guardian, memoryRead, memoryWrite } from './guardian.ts';
import { genAi } from './layouts/gen-ai.ts';
import type { Call, Layout, Message, Tokens } from './layouts/layout.ts';
import { openInference } from './layouts/open-inference.ts';
import { vercel } from './layouts/vercel.ts';
import type { ToolUse, Turn } from './script.ts';
import { unrelatedSpans } from './unrelated.ts';

const LAYOUTS = { genAi, openInference, vercel };
const HOOK_MS = 10;
const CHARACTERS_PER_TOKEN = 4;
const INSTRUCTION_TOKENS = 900;

export interface Conversation {
  /** The conversation id, which only the roots hold. Without one, each trace stands alone. */
  readonly id?: string;
  /** The ACS session that the Guardian's spans name; the conversation id unless given. */
  readonly session?: string;
  readonly layout?: keyof typeof LAYOUTS;
  readonly agent?: string;
  readonly model?: string;
  /** The system prompt. */
  readonly instructions?: string;
  /** The store that turns recall from and remember in. The Guardian is asked about each read and write. */
  readonly memory?: string;
  /** Unix milliseconds. */
  readonly at?: number;
  readonly turns: Iterable<Turn>;
  /** Each turn starts afresh, so that the bytes grow with the turns and not with their square. */
  readonly forgets?: boolean;
  /** Puts an HTTP and a database span under each tool's. */
  readonly noise?: boolean;
}

const tokensIn = (message: Message): number => Math.ceil(JSON.stringify(message).length / CHARACTERS_PER_TOKEN);

class Player {
  readonly #layout: Layout;
  readonly #agent: string;
  readonly #random: Random;
  readonly #guardian: Guardian;
  #clock: number;
  #calls = 0;
  #history: Message[] = [];
  #historyTokens = 0;
  #turnTokens: Tokens = { input: 0, output: 0 };

  constructor(readonly options: Conversation) {
    const { id, session = id ?? 'session', layout = 'genAi', agent = 'helpdesk-agent', at = DEFAULT_TIME } = options;
    this.#layout = LAYOUTS[layout];
    this.#agent = agent;
    this.#random = new Random('conversation', id, session, layout, agent, id === undefined && at);
    this.#guardian = new Guardian(session);
    this.#clock = at;
  }

  *turn(turn: Turn): Iterable<WireSpan> {
    const { prompt = 'Please see to the next ticket.', recalls, calls = [], answer = 'Done.', remembers } = turn;
    const { instructions } = this.options;
    const root = { traceId: this.#random.hex(16), spanId: this.#random.hex(8) };
    const at = this.#clock;
    if (this.options.forgets) [this.#history, this.#historyTokens] = [[], 0];
    this.#turnTokens = { input: 0, output: 0 };
    if (instructions && this.#history.length === 0) this.#remember({ role: 'system', text: instructions });
    this.#remember({ role: 'user', text: prompt });
    if (recalls) {
      yield this.#askAbout(root, memoryRead(this.options.memory, recalls));
      this.#remember({ role: 'system', text: ['Notes from memory:', ...recalls].join('\n- ') });
    }
    for (const round of calls) {
      const uses = [round].flat().map((use) => ({ use, call: this.#callOf(use) }));
      yield this.#think(root, { role: 'assistant', calls: uses.map(({ call }) => call) });
      const start = this.#clock;
      for (const [index, { use, call }] of uses.entries()) yield* this.#use(root, start + index, use, call);
    }
    yield this.#think(root, { role: 'assistant', text: answer });
    if (remembers) yield this.#askAbout(root, memoryWrite(this.options.memory, remembers));
    const run = { conversation: this.options.id, agent: this.#agent, prompt, answer, tokens: this.#turnTokens };
    yield this.#span({ ...this.#layout.agent(run), ...root, at, durationMs: this.#clock - at });
    this.#clock += this.#random.int(2000, 20_000);
  }

  #span(options: SpanOptions): WireSpan {
    return span({ service: this.#agent, spanId: this.#random.hex(8), ...options });
  }

  #askAbout(parent: SpanIds, step: SpanOptions): WireSpan {
    const attributes = { ...step.attributes, 'acs.agent.id': this.#agent };
    this.#clock += 2 * HOOK_MS;
    return this.#guardian.decide({ ...step, attributes, parent, at: this.#clock - HOOK_MS });
  }

  #callOf({ tool, id, arguments: given = {} }: ToolUse): Call {
    this.#calls++;
    return { id: id ?? `call-${this.#calls}`, tool, arguments: given };
  }

  #remember(message: Message): void {
    this.#history.push(message);
    this.#historyTokens += tokensIn(message);
  }

  #think(parent: SpanIds, output: Message): WireSpan {
    const { model = 'example-large' } = this.options;
    const tokens = { input: INSTRUCTION_TOKENS + this.#historyTokens, output: tokensIn(output) };
    const [at, durationMs] = [this.#clock + 1, 450 + tokens.output * 11];
    const spelling = this.#layout.model({ model, input: this.#history, output, tokens });
    this.#turnTokens = {
      input: this.#turnTokens.input + tokens.input,
      output: this.#turnTokens.output + tokens.output,
    };
    this.#remember(output);
    this.#clock = at + durationMs + 1;
    return this.#span({ ...spelling, parent, at, durationMs });
  }

  /** The hook is inside the tool and passes the trace context on, so the Guardian's spans are children of the tool's. */
  *#use(root: SpanIds, at: number, use: ToolUse, call: Call): Iterable<WireSpan> {
    const { decision, capability, untraced, result = { ok: true } } = use;
    const isDenied = decision?.verdict === 'deny';
    const error = isDenied ? 'Denied by policy.' : use.error;
    const durationMs = 2 * HOOK_MS + (isDenied ? 0 : this.#random.int(40, 600));
    const spelling = this.#layout.tool(call, error === undefined ? result : undefined);
    const events =
      error === undefined ? undefined : [{ name: 'exception', attributes: { 'exception.message': error } }];
    const own = this.#span({ ...spelling, parent: root, at, durationMs, error, events });
    const parent = untraced ? root : own;
    const tool = { 'gen_ai.tool.name': call.tool, 'acs.agent.id': this.#agent };
    if (decision) {
      const attributes = { ...tool, 'acs.capability': capability };
      yield this.#guardian.decide({ name: 'gen_ai.tool.call', parent, at: at + 1, attributes }, decision);
    }
    if (this.options.noise) yield* unrelatedSpans(2, { service: this.#agent, parent, at: at + HOOK_MS });
    if (decision && !isDenied) {
      const status = error === undefined ? 'success' : 'failure';
      const attributes = { ...tool, 'acs.exit_status': status, 'acs.request_id_ref': this.#guardian.lastRequest };
      yield this.#guardian.decide({ name: 'gen_ai.tool.result', parent, at: at + durationMs - HOOK_MS, attributes });
    }
    if (!untraced) yield own;
    this.#remember({ role: 'tool', call, result: error ?? result });
    this.#clock = Math.max(this.#clock, at + durationMs);
  }
}

/** A framework's spans as its exporter sends them: a trace for each turn, with the root last. */
export function* conversation(options: Conversation): Iterable<WireSpan> {
  const player = new Player(options);
  for (const turn of options.turns) yield* player.turn(turn);
}
