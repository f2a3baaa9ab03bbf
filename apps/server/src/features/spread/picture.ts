import { addTo } from '@acs/analysis';
import { type QueueItem, quote, SEVERITIES, type Severity } from '@acs/model';
import { quoteOrNull } from '@acs/text';
import { type Arranged, drawnWay, type Group } from './arrange.ts';
import { type Carrier, WRITE } from './exposure.ts';
import type { Box, PictureNode } from './schemas.ts';
import type { Exposed } from './spread.ts';

/** In one hop. */
const [MOST_BOXES, MOST_NODES] = [3, 6];

export const severityOf = (rank: number): Severity | null => SEVERITIES[SEVERITIES.length - rank] ?? null;

/** Up to `most` runs of a list: each item alone, and the last with all that remain. */
const runsOf = <T>(items: readonly T[], most: number): (readonly T[])[] =>
  items.slice(0, most).map((item, at) => (at === most - 1 ? items.slice(at) : [item]));

/** Its size is bounded, whatever the number of sessions. `itemsOf` is asked for those that stand alone. */
export async function pictureOf(
  { groups, indexOf }: Arranged,
  carriers: readonly Carrier[],
  itemsOf: (keys: string[]) => Promise<ReadonlyMap<string, QueueItem>>,
): Promise<Box[]> {
  const hops = new Map<number, Group[]>();
  for (const group of groups) addTo(hops, group.hop, group);
  const drafts = [...hops.values()].flatMap((ofHop) => {
    const boxes = runsOf(ofHop, MOST_BOXES);
    const room = Math.max(2, Math.floor(MOST_NODES / boxes.length));
    return boxes.map((merged) => {
      const members = merged.flatMap((group) => group.members);
      return { merged, members, runs: runsOf(members, merged.length > 1 ? 1 : room) };
    });
  });
  const runs = drafts.flatMap((draft) => draft.runs);
  const items = await itemsOf(runs.flatMap(([only, other]) => (only && !other ? only.key : [])));
  const startOf = (run: readonly Exposed[]): number => indexOf(run[0]?.key ?? '');
  const placed = new Map<string, { node: number; tenant: string }>();
  for (const run of runs) {
    const node = startOf(run);
    for (const { key, tenant } of run) placed.set(key, { node, tenant });
  }

  // A row names one write. The picture shows each session that wrote to the store at that hop.
  const writers = new Map<string, Set<number>>();
  for (const { exposure, step } of carriers) {
    const writer = placed.get(exposure.trail.key);
    if (step.kind !== WRITE || step.name === null || writer === undefined) continue;
    const name = `${exposure.hop + 1} ${writer.tenant} ${step.name}`;
    writers.set(name, (writers.get(name) ?? new Set<number>()).add(writer.node));
  }
  const sourcesOf = ({ hop, tenant, store, members }: Group): number[] =>
    store === null || hop === 0
      ? members.flatMap((each) => placed.get(drawnWay(each).by?.exposure.trail.key ?? '')?.node ?? [])
      : [...(writers.get(`${hop} ${tenant} ${store}`) ?? [])];

  function nodeOf(run: readonly Exposed[]): PictureNode {
    const item = run.length === 1 ? items.get(run[0]?.key ?? '') : undefined;
    return {
      index: startOf(run),
      count: run.length,
      session: item ? { key: item.key, id: quote(item.id), agent: item.agent?.name ?? null } : null,
      severity: severityOf(run.reduce((worst, { severity }) => Math.max(worst, severity), 0)),
      uncertain: run.every(({ uncertain }) => uncertain),
    };
  }

  return drafts.map(({ merged, members, runs: own }): Box => {
    const { hop, index, tenant, route, store } = merged[0] as Group;
    return {
      ...{ hop, index, tenant, count: members.length, routes: merged.length },
      ...(merged.length > 1 ? { route: null, store: null } : { route, store: quoteOrNull(store) }),
      from: [...new Set(merged.flatMap(sourcesOf))].sort((a, b) => a - b),
      nodes: own.map(nodeOf),
    };
  });
}
