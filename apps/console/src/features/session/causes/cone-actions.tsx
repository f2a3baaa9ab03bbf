import type { ConeKind } from '@acs/view';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, use } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { stepQuery } from '#shared/detail-queries.ts';
import { OpeningContext, useSelection } from '#shared/selection.ts';
import { Button } from '#ui/button.tsx';
import { NO_CONE, useFocus } from '../focus.ts';

const ACTIONS = [
  { kind: 'causes', key: 'c', label: 'Show causes' },
  { kind: 'effects', key: 'e', label: 'Show effects' },
  { kind: 'attempts', key: 'a', label: 'Later attempts' },
] as const;

interface ConeSwitch {
  readonly active: (kind: ConeKind) => boolean;
  /** A second press on the same step clears the cone. */
  readonly toggle: (kind: ConeKind) => void;
}

function useConeSwitch(stepId: string | null): ConeSwitch {
  const [{ cone, of }, change] = useFocus();
  const active = (kind: ConeKind): boolean => cone === kind && of === stepId;
  return { active, toggle: (kind) => change(active(kind) ? NO_CONE : { cone: kind, of: stepId ?? undefined }) };
}

/** Apart from the buttons, so that the keys work from the first card on, before the inspector is drawn. */
export function ConeKeys(): null {
  const { stepId } = useSelection();
  const { toggle } = useConeSwitch(stepId);
  const shortcuts = ACTIONS.map(({ kind, key, label }) => ({ keys: [key], label, run: () => toggle(kind) }));
  useShortcuts('Session', stepId === null ? [] : shortcuts);
  return null;
}

/** The inspector's foot. */
export function ConeActions(): ReactNode {
  const { sessionKey, stepId } = useSelection();
  const { active, toggle } = useConeSwitch(stepId);
  const pageKey = use(OpeningContext).sessionKey;
  const step = useQuery(stepQuery({ key: sessionKey, step: stepId ?? '' }, pageKey)).data;
  const objected = step !== undefined && ((step.verdict ?? 'allow') !== 'allow' || step.posture === 'fail_closed');
  return (
    <div className="flex shrink-0 flex-wrap gap-1 border-t px-3 py-2.5">
      {ACTIONS.filter(({ kind }) => kind !== 'attempts' || objected || active(kind)).map(({ kind, key, label }) => (
        <Button
          key={kind}
          aria-pressed={active(kind)}
          aria-keyshortcuts={key}
          title={`Key: ${key}`}
          className="px-2! aria-pressed:border-focus aria-pressed:bg-selected"
          onClick={() => toggle(kind)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
