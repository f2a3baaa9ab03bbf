import { VERDICTS } from '@acs/model';
import type { TrailStep } from '@acs/store';
import { quoteOrNull } from '@acs/text';
import { START, WRITE } from './exposure.ts';
import type { Action, Item } from './schemas.ts';

const ACTIONS: ReadonlySet<string> = new Set(['toolCallRequest', 'action.executed', WRITE, START]);
const MOST_LISTED = 20;

/** What has no verdict comes after the objections and before the allows. */
const strictness = ({ verdict, denied }: Action): number =>
  denied ? 0 : verdict === null ? VERDICTS.indexOf('allow') - 0.5 : VERDICTS.indexOf(verdict);

export function actionsIn(steps: readonly TrailStep[]): Pick<Item, 'actions' | 'actionCount'> {
  const alike = new Map<string, Action>();
  const worst = new Map<Action, number>();
  let actionCount = 0;
  for (const { kind, verdict, denied, name: given, severity } of steps) {
    // A decision event alone names the tool, but not the kind of step.
    if (!ACTIONS.has(kind) && (kind !== 'unknown' || given === null)) continue;
    const name = kind === START ? null : given;
    const id = `${kind} ${verdict} ${denied} ${name === null} ${name}`;
    const action = alike.get(id) ?? { kind, name: quoteOrNull(name), verdict, denied, count: 0 };
    alike.set(id, action);
    worst.set(action, Math.max(worst.get(action) ?? 0, severity));
    action.count++;
    actionCount++;
  }
  const actions = [...alike.values()].sort(
    (a, b) => (worst.get(b) ?? 0) - (worst.get(a) ?? 0) || strictness(a) - strictness(b),
  );
  return { actions: actions.slice(0, MOST_LISTED), actionCount };
}
