import { type Filter, type Finding, type Mute, type Quoted, quote } from '@acs/model';
import { candidatesOf, coversIn } from '@acs/rules';
import type { Store } from '@acs/store';
import { storedReadings } from './stored-readings.ts';

/** A mute that has been checked. */
export type MuteTrial = Pick<Mute, 'code' | 'step' | 'session' | 'coversCritical'>;

export interface MutePreview {
  /** Sessions that have a finding with its code, and how many of them the index could not rule out. */
  readonly withCode: number;
  readonly candidates: number;
  /** The counts below are of these: the worst, then the newest. */
  readonly checked: number;
  readonly findings: number;
  readonly sessions: number;
  /** Findings that its terms fit, but that stay because they are critical. */
  readonly critical: number;
  readonly examples: readonly (Pick<Finding, 'stepId' | 'severity' | 'sentence'> & {
    readonly sessionKey: string;
    readonly agent: Quoted | null;
  })[];
}

/** So that a dialog has its answer in about a second. */
const CHECKED = { sessions: 2000, steps: 200_000 };
const EXAMPLES = 5;

/** What a mute would cover. It writes nothing. */
export async function tryMute(store: Store, tenant: string, mute: MuteTrial): Promise<MutePreview> {
  const hasCode: Filter = { op: 'term', field: 'finding', value: mute.code };
  const filter: Filter =
    mute.step === undefined ? hasCode : { op: 'and', of: [hasCode, candidatesOf({ step: mute.step })] };
  const { items, total } = await store.listSessions([tenant], { filter, limit: CHECKED.sessions });
  let steps = 0;
  const keys = items.flatMap(({ key, stepCount }) => {
    steps += stepCount;
    return steps - stepCount < CHECKED.steps ? key : [];
  });
  const fits = coversIn(mute);
  const found = { findings: 0, sessions: 0, critical: 0, examples: [] as MutePreview['examples'][number][] };
  for await (const readings of storedReadings(store, tenant, keys, [])) {
    for (const { key: sessionKey, stored, ...reading } of readings) {
      const fitting = stored.findings.filter(fits(reading, tenant));
      const covered = fitting.filter(({ severity }) => mute.coversCritical || severity !== 'critical');
      found.critical += fitting.length - covered.length;
      found.findings += covered.length;
      found.sessions += Math.sign(covered.length);
      for (const { stepId, severity, sentence } of covered.slice(0, Number(found.examples.length < EXAMPLES)))
        found.examples.push({
          sessionKey,
          stepId,
          severity,
          sentence,
          agent: stored.agent && quote(stored.agent.name),
        });
    }
  }
  return { withCode: await store.countSessions([tenant], hasCode), candidates: total, checked: keys.length, ...found };
}
