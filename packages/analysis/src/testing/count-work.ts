// Analyses the records it is sent, and says how much work that took. A worker, since counting slows its engine for good.
import { Session } from 'node:inspector/promises';
import { parentPort } from 'node:worker_threads';
import { analyzeSession, readWitness } from '../index.ts';

/** V8 counts the runs of every block of our code, but not the loops inside its own methods. Those are counted here. */
let builtInSteps = 0;

function charge(holder, method, cost) {
  const original = holder[method];
  holder[method] = function (...given) {
    const result = original.apply(this, given);
    builtInSteps += cost(this, result, given[0]);
    return result;
  };
}

for (const method of ['includes', 'indexOf', 'join', 'shift', 'unshift', 'reverse', 'fill'])
  charge(Array.prototype, method, (list) => list.length);
for (const method of ['slice', 'concat', 'flat', 'flatMap', 'with', 'toReversed', 'toSorted', 'toSpliced', 'sort'])
  charge(Array.prototype, method, (_, result) => result.length);
charge(Array.prototype, 'lastIndexOf', (list, found) => list.length - found);
charge(Array.prototype, 'splice', (list, removed, start) => removed.length + Math.max(0, list.length - start));
for (const iterator of [[].values(), new Set().values(), new Map().values()])
  charge(Object.getPrototypeOf(iterator), 'next', () => 1);

const inspector = new Session();
inspector.connect();
await inspector.post('Profiler.enable');
await inspector.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

parentPort.on('message', async (records) => {
  await inspector.post('Profiler.takePreciseCoverage');
  builtInSteps = 0;
  const witnesses = records.map((record, index) => readWitness(record, { sha256: `${index}`, party: null }));
  const session = analyzeSession('s', witnesses);
  let work = builtInSteps;
  const { result } = await inspector.post('Profiler.takePreciseCoverage');
  // The busiest loop rather than the sum, in which all the linear work would hide one quadratic pass.
  for (const { ranges } of result.flatMap(({ functions }) => functions))
    for (const { count } of ranges) work = Math.max(work, count);
  parentPort.postMessage({ session, work });
});
