import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Loading } from './states.tsx';

/**
 * A component whose code is fetched when it is first shown, so that a cold link loads only what it paints.
 * `what` names it while it loads; `null` for a dialog or a side panel, which has no place of its own until then.
 */
export function onDemand<Props extends object>(
  what: string | null,
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  const Loaded = lazy(async () => ({ default: await load() }));
  return (props) => (
    <Suspense fallback={what && <Loading what={what} />}>
      <Loaded {...props} />
    </Suspense>
  );
}
