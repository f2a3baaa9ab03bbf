import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';
import { call, result, verdict } from './testing/records.ts';
import { agentRun, asked, chat, plumbing, toolRun } from './testing/runtime-records.ts';

const SIZE = 3000;
/** Room for about a thousand calls, so that recursion along a session of `SIZE` overflows it. */
const STACK_MB = 0.3;

const entryPoints = [fileURLToPath(new URL('testing/count-work.ts', import.meta.url))];
const [{ text }] = buildSync({ entryPoints, bundle: true, platform: 'node', format: 'esm', write: false }).outputFiles;
const counter = new URL(`data:text/javascript,${encodeURIComponent(text)}`);

/** The session of `size` records, having checked that each costs about as much as in one a tenth as long. */
async function analyzeLinearly(make, size = SIZE, itemsIn = (records) => records) {
  const worker = new Worker(counter, { resourceLimits: { stackSizeMb: STACK_MB } });
  onTestFinished(() => worker.terminate());
  async function analyze(length) {
    worker.postMessage(Array.from({ length }, (_, index) => make(index, length)));
    const [{ session, work }] = await once(worker, 'message');
    return { session, each: work / itemsIn(length) };
  }
  const [small, large] = [await analyze(size / 10), await analyze(size)];
  // Sorting makes it 1.4 at most; quadratic work makes it up to 10.
  expect(large.each / small.each, 'growth of the work for each item').toBeLessThan(1.5);
  return large.session;
}

it('orders a deep parent chain whose clocks run backwards', async () => {
  const { steps, conformance } = await analyzeLinearly((n) =>
    call(`r${n}`, [], { at: -n, spanId: `${n}`, parentSpanId: `${n - 1}` }),
  );
  expect([steps[0].requestId, steps.at(-1).requestId, conformance.length]).toEqual(['r0', `r${SIZE - 1}`, SIZE - 1]);
});

it('flags all of a long cycle', async () => {
  const { conformance } = await analyzeLinearly((n, length) =>
    call(`r${n}`, [], { at: 0, spanId: `${n}`, parentSpanId: `${(n + 1) % length}` }),
  );
  expect(conformance).toHaveLength(SIZE);
});

it('keeps every link of steps that each link to all before', async () => {
  const links = (n) =>
    Array.from({ length: n }, (_, target) => ({ traceId: 't', spanId: `${target}`, attributes: [] }));
  const pairs = (length) => (length * (length - 1)) / 2;
  const { edges } = await analyzeLinearly((n) => call(`r${n}`, [], { spanId: `${n}`, links: links(n) }), 200, pairs);
  expect(edges).toHaveLength(pairs(200));
});

it('weighs many results without a ref against one deny', async () => {
  const { findings } = await analyzeLinearly((n) =>
    n === 0 ? call('r0', [verdict('deny')]) : result(`r${n}`, undefined),
  );
  expect(findings.filter(({ code }) => code === 'possible_execution_after_deny')).toHaveLength(SIZE - 1);
});

it('finds the one deny among many witnesses of a step', async () => {
  const decision = (n) =>
    verdict(n === 137 ? 'deny' : 'allow', { 'acs.chain_hash': `${n}`, 'acs.policy.ids': [`p${n}`] });
  const { steps } = await analyzeLinearly((n) => call('r1', [decision(n)]));
  expect([steps.length, steps[0].verdict, steps[0].witnesses.length]).toEqual([1, 'deny', SIZE]);
});

const cycle =
  (...makers) =>
  (n) =>
    makers[n % makers.length](`${n}`, n);
const below = (n) => ({ under: `${n - 1}` });
const A = [['mail', 'a']];

it.each([
  [
    'one tool and one call id, in a trace each',
    cycle(
      (id, n) => chat(id, 3 * n, { asks: A, trace: id }),
      (id, n) => asked(`r${id}`, 3 * n, 'allow', { id: 'a' }),
      (id, n) => toolRun(id, 3 * n, { id: 'a', trace: id }),
    ),
    SIZE * (2 / 3),
  ],
  [
    'runs that all follow as many denied calls',
    (n, length) => (n < length / 2 ? asked(`r${n}`, n, 'deny') : toolRun(`${n}`, n + 5)),
    SIZE / 2,
  ],
  [
    'deep nesting at one instant',
    cycle(
      (id, n) => agentRun(id, 0, { ...below(n), end: n, tokens: n }),
      (id, n) => plumbing(id, 0, below(n)),
      (id, n) => chat(id, 0, { ...below(n), asks: A, replies: A }),
    ),
    SIZE,
  ],
  [
    'one model call on every span of a chain',
    (n) => chat(`${n}`, n, { ...below(n), asks: [['mail', `${n}`]] }),
    SIZE + 1,
  ],
  ['a chain of context over one step', (n) => (n === 0 ? chat('0', 0) : plumbing(`${n}`, n, below(n))), 1],
])('reads runtime records: %s', async (_, make, count) => {
  expect((await analyzeLinearly(make)).steps).toHaveLength(count);
});

it('reads a conversation whose every turn repeats its history', async () => {
  const history = (n) => Array.from({ length: n }, (_, turn) => ['mail', `c${turn % 7}`]);
  const turn = (n) => chat(`${n}`, 3 * n, { replies: history(n), asks: history(n + 1).slice(-1) });
  const { steps } = await analyzeLinearly(turn, 200, (length) => (length * length) / 2);
  expect(steps.filter(({ runtimeFacts }) => runtimeFacts?.messagesOnly === 'answered')).toHaveLength(199);
});
