import { conversation } from '../framework/conversation.ts';
import { uuid } from '../seeded/ids.ts';
import { type NonEmpty, Random } from '../seeded/random.ts';
import { otlpLines } from '../wire/otlp.ts';
import { CODING, DEPLOY, INVOICE, PAYMENTS, REPORTING, RESEARCH, SUPPORT, TEST_CHECKOUT } from './cast/agents.ts';
import { paymentTrace } from './cast/payment.ts';
import { routineSession } from './cast/routine.ts';
import { STORIES, storySessionId } from './catalogue.ts';
import { type Agent, MINUTE_MS, Run } from './run/run.ts';
import { CONVERSATION_STORIES } from './stories/conversations.ts';
import { OUTAGE } from './stories/guardian-trouble.ts';
import { PAYMENT_STORIES } from './stories/payments.ts';

export interface DemoOptions {
  /** Varies the routine sessions. The stories stay as they are. */
  readonly seed?: number;
  /** Unix milliseconds. The traffic covers the 24 hours before it. */
  readonly now: number;
  /** How many in all, subagents' included; 300 unless given. The stories are played even if they exceed it. */
  readonly sessions?: number;
}

const DAY_MINUTES = 24 * 60;
const LONGEST_ROUTINE_MINUTES = 10;
const BUSIEST_HOUR_UTC = 13;

const times = (count: number, agent: Agent): Agent[] => Array.from({ length: count }, () => agent);
const AGENT_MIX: NonEmpty<Agent> = [
  TEST_CHECKOUT,
  DEPLOY,
  ...times(2, INVOICE),
  ...times(2, RESEARCH),
  ...times(3, PAYMENTS),
  ...times(3, REPORTING),
  ...times(4, CODING),
  ...times(5, SUPPORT),
];

/** Busy by day and quiet by night. No routine session overlaps the outage, which it could not have escaped. */
function routineStart(random: Random, now: number): number {
  for (;;) {
    const minutesAgo = LONGEST_ROUTINE_MINUTES + random.fraction() * (DAY_MINUTES - LONGEST_ROUTINE_MINUTES);
    const start = Math.ceil(now - minutesAgo * MINUTE_MS);
    const hoursFromPeak = start / (60 * MINUTE_MS) - BUSIEST_HOUR_UTC;
    const load = 0.6 + 0.4 * Math.cos((hoursFromPeak / 24) * 2 * Math.PI);
    const meetsOutage = minutesAgo > OUTAGE.to && minutesAgo < OUTAGE.from + LONGEST_ROUTINE_MINUTES;
    if (!meetsOutage && random.chance(load)) return start;
  }
}

function* storyRuns(now: number): Iterable<Run> {
  for (const [name, story] of Object.entries(STORIES)) {
    for (const [index, [agent, minutesAgo]] of story.sessions.entries()) {
      const random = new Random(name, index);
      const start = now - minutesAgo * MINUTE_MS - random.int(0, MINUTE_MS);
      const run = new Run(storySessionId(name, index), agent, random, now, start);
      story.play(run, index);
      yield run;
      yield* run.subagents;
    }
  }
}

const PAYMENTS_PLAYED = Object.entries(PAYMENT_STORIES).flatMap(([name, story]) =>
  story.sessions.map((minutesAgo, index) => ({
    id: storySessionId(name, index),
    minutesAgo,
    twist: 'twist' in story ? story.twist : undefined,
  })),
);

const CONVERSATIONS_PLAYED = Object.entries(CONVERSATION_STORIES).flatMap(([name, { cast, hasGuardian, sessions }]) =>
  sessions.map((played, index) => {
    const id = storySessionId(name, index);
    return { ...cast, ...played, ...(hasGuardian ? { id: uuid(id, 'conversation'), session: id } : { id }) };
  }),
);

function* runs({ seed = 1, now, sessions = 300 }: DemoOptions): Iterable<Run> {
  let count = PAYMENTS_PLAYED.length + CONVERSATIONS_PLAYED.length;
  for (const run of storyRuns(now)) {
    count++;
    yield run;
  }
  const schedule = new Random('schedule', seed);
  while (count < sessions) {
    const random = new Random('routine', seed, count);
    const run = new Run(uuid('routine', seed, count), random.pick(AGENT_MIX), random, now, routineStart(schedule, now));
    routineSession(run, sessions - count > 1);
    count += 1 + run.subagents.length;
    yield run;
    yield* run.subagents;
  }
}

/** A day at a company that runs several agents, as JSON Lines: one OTLP batch or event each, with no line end. */
export function* demoTraffic(options: DemoOptions): Iterable<string> {
  for (const run of runs(options)) {
    for (const emit of run.agent.emitters) yield* emit(run);
  }
  for (const { minutesAgo, ...script } of CONVERSATIONS_PLAYED) {
    yield* otlpLines(conversation({ ...script, at: options.now - minutesAgo * MINUTE_MS }));
  }
  for (const { id, minutesAgo, twist } of PAYMENTS_PLAYED) {
    yield* paymentTrace(id, options.now - minutesAgo * MINUTE_MS, twist);
  }
}
