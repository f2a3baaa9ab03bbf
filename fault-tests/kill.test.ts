import { appendFileSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { fileOf, folder, run, serve, start, until } from './harness/command.ts';
import { count, expectIndexEqualsRebuild, expectStored, storedSpans, storeFile } from './harness/store.ts';
import { asFile, draw, spanIds, traffic } from './harness/traffic.ts';

const ROUNDS = [0, 1, 2];

/** Progress aims the kill and a delay scatters it. What is asserted holds wherever it lands. */
async function killAfter(running, hasProgressed, delay) {
  await until(() => running.hasEnded() || hasProgressed());
  await sleep(delay);
  await running.kill();
}

describe('SIGKILL', () => {
  it('during OTLP ingest loses nothing acknowledged, and sending again doubles nothing', async () => {
    const data = folder();
    const lines = traffic(1, 150);
    const acknowledged = new Set();
    for (const round of [...ROUNDS, 'last']) {
      const server = await serve(data);
      const pending = lines.filter((line) => !acknowledged.has(line));
      const target = round === 'last' ? lines.length : acknowledged.size + 1 + draw(20, 'otlp', round);
      const sender = async () => {
        for (let line = pending.shift(); line; line = pending.shift()) {
          const response = await server.send(line).catch(() => null);
          if (!response) return;
          expect(response.status).toBe(200);
          acknowledged.add(line);
        }
      };
      const killed = killAfter(server, () => acknowledged.size >= Math.min(target, lines.length), draw(10, round));
      await Promise.all([killed, sender(), sender(), sender(), sender()]);
      await expectStored(data, [...acknowledged]);
    }
    expect(await storedSpans(data)).toEqual(spanIds(lines));
    await expectIndexEqualsRebuild(data);
  });

  it('during an import keeps each file that got its receipt, and the same command finishes the job', async () => {
    const data = folder();
    const files = Array.from({ length: 12 }, (_, seed) => traffic(seed, 10)).map((lines) => ({
      lines,
      path: fileOf(asFile(lines)),
    }));
    const args = ['import', '--data', data, ...files.map(({ path }) => path)];
    for (const round of ROUNDS) {
      const command = start(args);
      const received = () => files.filter(({ path }) => command.output().includes(`${path}: `));
      await killAfter(command, () => received().length > 3 * round + draw(3, 'import', round), draw(40, round));
      expect(received()).not.toEqual([]);
      await expectStored(
        data,
        received().flatMap(({ lines }) => lines),
      );
    }
    expect((await run(args)).status).toBe(0);
    expect(await storedSpans(data)).toEqual(spanIds(files.flatMap(({ lines }) => lines)));
    expect((await run(['log', 'verify', '--data', data])).output).toContain('The access log is intact.');
    await expectIndexEqualsRebuild(data);
  });

  it('while a folder is followed skips no line, also of a file that was rotated meanwhile', async () => {
    const [data, followed] = [folder(), folder()];
    const source = { name: 'files', type: 'directory', path: followed, interval: '100ms', settle: '100ms' };
    const flags = ['--config', fileOf(JSON.stringify({ sources: [source] }), 'console.yaml')];
    const lines = traffic(3, 150);
    const share = lines.length / ROUNDS.length;
    for (const round of ROUNDS) {
      for (const [index, line] of lines.slice(round * share, (round + 1) * share).entries())
        appendFileSync(join(followed, `${index % 10}.jsonl`), `${line}\n`);
      const server = await serve(data, flags);
      const target = 50 * (round * share + draw(share / 2, 'sync', round));
      await killAfter(server, () => count(data, 'evidence_records') > target, draw(20, round));
      renameSync(join(followed, `${round}.jsonl`), join(followed, `${round}.jsonl.1`));
    }
    const server = await serve(data, flags);
    await until(() => count(data, 'evidence_records') >= spanIds(lines).length);
    await server.stop();
    expect(await storedSpans(data)).toEqual(spanIds(lines));
    await expectIndexEqualsRebuild(data);
  });

  it('during analysis leaves no session stale or half indexed', async () => {
    const data = folder();
    const lines = traffic(4, 240, 50, 10);
    for (const round of ROUNDS) {
      // Every round adds to every session.
      const file = fileOf(asFile(lines.filter((_, index) => index % ROUNDS.length === round)));
      const command = start(['import', '--data', data, file]);
      await killAfter(command, () => command.output().includes(`${file}: `), draw(900, 'analysis', round));
    }
    expect(await storedSpans(data)).toEqual(spanIds(lines));
    await expectIndexEqualsRebuild(data);
  });

  it.each(['store.sqlite', 'store.sqlite-wal', 'access-log.sqlite', 'access-log.sqlite-wal'])(
    'while %s is first made leaves a folder that the next start can use',
    async (name) => {
      const data = folder();
      const lines = traffic(5, 2);
      const args = ['import', '--data', data, fileOf(asFile(lines))];
      await killAfter(start(args), () => existsSync(join(data, name)), draw(5, name));
      expect(existsSync(storeFile(data))).toBe(true);
      expect(await run(args)).toMatchObject({ status: 0 });
      expect(await storedSpans(data)).toEqual(spanIds(lines));
      expect((await run(['log', 'verify', '--data', data])).output).toContain('The access log is intact.');
    },
  );
});
