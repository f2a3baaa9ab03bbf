import { setImmediate } from 'node:timers/promises';
import { type QueueItem, type Step, worstOf } from '@acs/model';
import type { Store, Tenants, Trail, TrailStep } from '@acs/store';
import { quoteOrNull } from '@acs/text';
import { listed } from '../../engine/sessions/listed.ts';
import { partReader } from '../../engine/sessions/session-parts.ts';
import { actionsIn } from './actions.ts';
import { type Arranged, pathOf, routeOf, storeOf } from './arrange.ts';
import { type Doubt, type Exposure, msOf } from './exposure.ts';
import { severityOf } from './picture.ts';
import type { Item, Way } from './schemas.ts';
import type { Exposed } from './spread.ts';

const AT_ONCE = 20;

type Opened = ReturnType<typeof partReader> & { readonly item: QueueItem };

/** A session may be analysed again between the reading of its trail and of its steps, which can move them. */
export const isSameStep = ({ kind, startTimeUnixNano: start }: Step, known: TrailStep | undefined): boolean =>
  kind === known?.kind && (start === null ? null : BigInt(start)) === known.time;

function doubtsOn(exposure: Exposure): Doubt[] {
  const doubts = new Set<Doubt | null | undefined>();
  for (let at: Exposure | undefined = exposure; at; at = at.by?.exposure) doubts.add(at.doubt).add(at.by?.doubt);
  return [...doubts].flatMap((doubt) => doubt ?? []);
}

function itemOf(arranged: Arranged, exposed: Exposed, opened: ReadonlyMap<string, Opened>): Item[] {
  const { key, tenant, nearest, earliest, uncertain, from, worstAt, severity } = exposed;
  const own = opened.get(key);
  if (own === undefined) return [];
  function idAt({ key: holder, steps }: Trail, at: number): string | null {
    const step = opened.get(holder)?.stepAt(at);
    return step && isSameStep(step, steps[at]) ? step.id : null;
  }
  function stepAt(trail: Trail, at: number): Way['step'] {
    const step = trail.steps[at];
    return step
      ? {
          stepId: idAt(trail, at),
          kind: step.kind,
          name: quoteOrNull(step.name),
          at: msOf(step.time),
          denied: step.denied,
        }
      : null;
  }
  function wayOf(exposure: Exposure): Way {
    const { hop, time, trail, at, by } = exposure;
    const giver = by && opened.get(by.exposure.trail.key)?.item;
    const step = by && stepAt(by.exposure.trail, by.at);
    return {
      ...{ hop, route: routeOf(exposure), store: quoteOrNull(storeOf(exposure)), exposedAt: msOf(time) },
      step: stepAt(trail, at),
      from: giver && step ? { key: giver.key, id: giver.id, idOmitted: giver.idOmitted, step } : null,
      doubts: doubtsOn(exposure),
    };
  }
  const worstStep = worstAt === null ? null : idAt(nearest.trail, worstAt);
  const worst = worstOf([worstStep === null ? null : own.findingOf(worstStep)].flatMap((each) => each ?? []));
  const { records: _, ...finding } = worst ?? { records: [] };
  const { id, idOmitted, agent, analysisError } = own.item;
  return [
    {
      ...{ id, idOmitted, key, tenant, agent: agent?.name ?? null },
      ...wayOf(nearest),
      ...{ path: pathOf(arranged, nearest), uncertain, earlier: earliest === nearest ? null : wayOf(earliest) },
      stepsBefore: from,
      ...actionsIn(nearest.trail.steps.slice(from)),
      worstFinding: 'code' in finding ? finding : null,
      severity: severityOf(severity),
      analysisError,
    },
  ];
}

/**
 * The step index holds no ids or sentences, so for these rows alone the parts of an analysis that hold them are read.
 * A session that has just been removed has no row.
 */
export async function itemsOf(
  store: Store,
  tenants: Tenants,
  arranged: Arranged,
  rows: readonly Exposed[],
): Promise<Item[]> {
  const items: Item[] = [];
  let before = new Map<string, Opened>();
  for (let at = 0; at < rows.length; at += AT_ONCE) {
    const batch = rows.slice(at, at + AT_ONCE);
    const ways = batch.flatMap(({ nearest, earliest }) => [nearest, earliest]);
    const keys = new Set(ways.flatMap(({ trail, by }) => [trail.key, (by?.exposure.trail ?? trail).key]));
    const opened = new Map<string, Opened>();
    async function open(key: string): Promise<void> {
      const known = before.get(key);
      const stored = known ? null : await store.readParts(tenants, key);
      const session = stored ? { ...partReader(stored.parts), item: listed(stored.item) } : known;
      if (session) opened.set(key, session);
    }
    await Promise.all(Array.from(keys, open));
    items.push(...batch.flatMap((each) => itemOf(arranged, each, opened)));
    before = opened;
    await setImmediate();
  }
  return items;
}
