import type { AskedCall } from '@acs/model';
import { addTo, NONE, pairKey } from '../../base/lists.ts';
import { askedStepId } from '../../steps/step-id.ts';
import type { Witness } from '../../witness/witness.ts';
import type { Activity, Call } from '../base/activity.ts';

interface Held extends AskedCall {
  readonly witness: Witness;
  /** Among the record's calls with its id and tool. One without an id counts on from all of its tool that have one. */
  readonly place: number;
  readonly stepId: string;
}

/** The calls in one record's output. Their step ids rest on that record alone, so no other can change them. */
export function callsHeldBy(witness: Witness): readonly Held[] {
  const asked = witness.reading?.asked ?? NONE;
  if (asked.length === 0) return NONE;
  const counts = new Map<string, number>();
  const next = (id: string | null, tool: string | null): number => {
    const key = pairKey(id ?? '', tool ?? '');
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return count;
  };
  for (const { id, tool } of asked) if (id !== null) next(null, tool);
  return asked.map((call) => {
    const place = next(call.id, call.tool);
    return { ...call, witness, place, stepId: askedStepId(witness, call, place) };
  });
}

/** What a model call asks for. A call that several of its witnesses hold counts once. */
export function callsOf(model: Activity): readonly Call[] {
  const held = model.witnesses.flatMap(callsHeldBy);
  if (held.length === 0) return NONE;
  const tools = new Map(held.filter(({ tool }) => tool !== null).map(({ id, tool }) => [id, tool]));
  const byId = new Map<string, Call[]>();
  const byTool = new Map<string | null, Call[]>();
  const callFor = new Map<Held, Call>();
  for (const each of held.toSorted((a, b) => Number(a.id === null) - Number(b.id === null))) {
    const { id, place } = each;
    const tool = each.tool ?? (id === null ? null : (tools.get(id) ?? null));
    const key = id === null ? null : pairKey(id, tool ?? '');
    let call = (key === null ? byTool.get(tool) : byId.get(key))?.[place];
    if (call === undefined) {
      call = { model, id, tool, holders: [], span: null, isAnswered: false };
      addTo(byTool, tool, call);
      if (key !== null) addTo(byId, key, call);
    }
    call.holders.push(each);
    callFor.set(each, call);
  }
  return [...new Set(held.map((each) => callFor.get(each) as Call))];
}
