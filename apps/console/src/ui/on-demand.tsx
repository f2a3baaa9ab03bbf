import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Loading } from './states.tsx';

/** A component whose code is fetched when it is first shown, so that a cold link loads only what it paints. */
export function onDemand<Props extends object>(
  what: string,
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  const Loaded = lazy(async () => ({ default: await load() }));
  return (props) => (
    <Suspense fallback={<Loading what={what} />}>
      <Loaded {...props} />
    </Suspense>
  );
}
