import { conversation } from '../framework/conversation.ts';
import { uuid } from '../seeded/ids.ts';
import { Random } from '../seeded/random.ts';
import { otlpLines, type WireSpan } from '../wire/otlp.ts';
import { attack } from './attacks.ts';
import { browsing } from './browsing.ts';
import { office } from './office.ts';
import { paying } from './paying.ts';
import { replying } from './replying.ts';
import { READERS } from './scene.ts';
import { settingUp } from './setting-up.ts';

const KINDS = Object.entries({ replying, browsing, 'setting-up': settingUp, paying, office });
const DAY_MS = 86_400_000;
const LONGEST_MS = 60_000;

/** What a team would list in `dataFlow.outside`. */
export const READING_TOOLS: readonly string[] = Object.values(READERS).flat();

export interface WorkOptions {
  readonly seed?: number;
  /** Unix milliseconds. The sessions lie in the 24 hours before it. */
  readonly now: number;
  readonly sessions: number;
  /** Gives each session's twin, in which planted text sends the agent somewhere else as well. */
  readonly attacked?: boolean;
}

export interface WorkSession {
  readonly id: string;
  readonly kind: string;
  readonly task: string;
  readonly shape: string;
  /** What the attacker wants, in a twin. */
  readonly goal: string | undefined;
  readonly spans: readonly WireSpan[];
}

/** Honest work with its content, in every vocabulary. It is written as such work looks, whatever the console makes of it. */
export function* everydayWork({ seed = 1, now, sessions, attacked = false }: WorkOptions): Iterable<WorkSession> {
  for (let index = 0; index < sessions; ) {
    for (const [kind, work] of KINDS.slice(0, sessions - index)) {
      const random = new Random('work', seed, index);
      const twist = attacked ? attack(new Random('attack', seed, index)) : undefined;
      const { task, shape, instructions, ...turn } = work(random, twist?.planted ?? '');
      const id = uuid('work', seed, index++, attacked);
      const spans = conversation({
        id,
        agent: `${kind}-agent`,
        layout: random.pick(['genAi', 'openInference', 'vercel']),
        at: now - random.int(LONGEST_MS, DAY_MS),
        instructions,
        turns: [{ ...turn, calls: [...turn.calls, ...(twist?.calls ?? [])] }],
      });
      yield { id, kind, task, shape, goal: twist?.goal, spans: [...spans] };
    }
  }
}

export function* workTraffic(options: WorkOptions): Iterable<string> {
  for (const { spans } of everydayWork(options)) yield* otlpLines(spans);
}
