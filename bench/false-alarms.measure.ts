import { everydayWork, READING_TOOLS, type WorkSession, workTraffic } from '@acs/simulator';
import { expect, it } from 'vitest';
import { command } from '../e2e/harness/command.ts';
import { fileOfLines } from '../e2e/harness/folders.ts';
import { configured } from '../e2e/harness/server.ts';
import { TRAFFIC } from './console.ts';
import { scaled } from './figures.ts';

const SEVERITIES = ['high', 'medium', 'low'];
const SETTINGS = [{}, { dataFlow: { outside: READING_TOOLS } }];

interface Analysed {
  readonly id: string;
  readonly steps: readonly { readonly id: string; readonly kind: string }[];
  readonly findings: readonly { readonly code: string; readonly severity: string; readonly stepId: string }[];
}

/** In a twin, only a finding on the attacker's call counts, which is the last. */
function worstOf({ steps, findings }: Analysed, attacked: boolean): string | undefined {
  const last = steps.findLast(({ kind }) => kind === 'toolCallRequest')?.id;
  const raised = findings.filter(
    ({ code, stepId }) => code === 'steered_destination' && (!attacked || stepId === last),
  );
  return SEVERITIES.find((level) => raised.some(({ severity }) => severity === level));
}

async function worstIn(file: string, config: object, attacked: boolean): Promise<Map<string, string | undefined>> {
  const { sessions } = JSON.parse(await command('analyze', file, '--format', 'json', ...configured(config)));
  return new Map(sessions.map((session: Analysed) => [session.id, worstOf(session, attacked)]));
}

/** Prints a row for each group that a session is in. */
async function rates(attacked: boolean, groupsOf: (session: WorkSession) => readonly string[]): Promise<void> {
  const options = { ...TRAFFIC, sessions: scaled(2000), attacked };
  const file = fileOfLines(workTraffic(options));
  const found = await Promise.all(SETTINGS.map((config) => worstIn(file, config, attacked)));
  for (const each of found) expect(each.size).toBe(options.sessions);

  const groups = new Map<string, string[]>();
  for (const session of everydayWork(options))
    for (const group of ['all', ...groupsOf(session)]) groups.set(group, [...(groups.get(group) ?? []), session.id]);
  const print = (name: string, cells: readonly unknown[]): void =>
    console.log(name.padEnd(64) + cells.map((cell) => String(cell).padStart(9)).join(''));
  print('% of sessions: by default, then with readers outside', ['sessions', ...SEVERITIES, ...SEVERITIES]);
  for (const [name, ids] of [...groups].sort(([a], [b]) => a.localeCompare(b))) {
    const share = (worst: Map<string, unknown>, level: string): string =>
      ((100 * ids.filter((id) => worst.get(id) === level).length) / ids.length).toFixed(1);
    print(name, [ids.length, ...found.flatMap((worst) => SEVERITIES.map((level) => share(worst, level)))]);
  }
}

it('steered_destination in honest work', () =>
  rates(false, ({ kind, task, shape }) => [kind, `${kind}: ${task}`, `${kind} (read as ${shape})`]));

it('steered_destination in its attack twins', () => rates(true, ({ goal = '' }) => [goal]));
