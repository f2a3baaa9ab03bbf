import type { Finding, Session, Step } from '@acs/model';
import { type Ledger, placeOf, type Tracked } from './ledger.ts';

export interface Placed {
  readonly finding: Finding;
  readonly step: Step | undefined;
  readonly place: string;
  /** Where it stood while its step had another id. */
  readonly formerPlaces: readonly string[];
}

/** Worst first. */
export function placed({ steps, findings }: Session): Placed[] {
  const byId = new Map(findings.length > 0 ? steps.map((step) => [step.id, step]) : []);
  const counts = new Map<string, number>();
  return findings.map((finding) => {
    const { code, stepId } = finding;
    const nth = counts.get(`${code} ${stepId}`) ?? 0;
    counts.set(`${code} ${stepId}`, nth + 1);
    const step = byId.get(stepId ?? '');
    const formerPlaces = step?.aliases?.map((id) => placeOf(code, id, nth)) ?? [];
    return { finding, step, place: placeOf(code, stepId, nth), formerPlaces };
  });
}

export interface Recognised extends Placed {
  readonly tracked: Tracked | undefined;
  /** The rank up to which it is known to raise nothing. */
  readonly quietRank: number;
}

interface Recognition {
  readonly present: readonly Recognised[];
  /** Raised apart, on steps that have turned out to be one. Each stands for as long as that step's finding does. */
  readonly twins: readonly Tracked[];
  /** Of all the ledgers, those that are still there. */
  readonly found: ReadonlySet<Tracked>;
}

/** Finds a session's findings in its own ledger, given first, and in those of the sessions that it has records from. */
export function recognise(session: Session, ledgers: readonly Ledger[]): Recognition {
  const known = new Map<string, Tracked[]>();
  const quiet = new Map<string, number>();
  for (const ledger of ledgers) {
    for (const each of ledger.findings) known.set(each.place, [...(known.get(each.place) ?? []), each]);
    for (const [place, rank] of Object.entries(ledger.quiet)) quiet.set(place, Math.max(rank, quiet.get(place) ?? 0));
  }
  const all = placed(session);
  const inUse = new Set(all.map(({ place }) => place));
  const [found, twins] = [new Set<Tracked>(), [] as Tracked[]];
  const present = all.map((each) => {
    const places = [each.place, ...each.formerPlaces.filter((place) => !inUse.has(place))];
    const matches = places.flatMap((place) => known.get(place) ?? []).filter((one) => !found.has(one));
    for (const one of matches) found.add(one);
    const [tracked, ...others] = matches.sort((a, b) => b.told.length - a.told.length);
    twins.push(...others.flatMap((one) => (one.told.length > 0 ? { ...one, waiting: [], goneAt: undefined } : [])));
    return { ...each, tracked, quietRank: places.reduce((most, place) => Math.max(most, quiet.get(place) ?? 0), 0) };
  });
  return { present, twins, found };
}
