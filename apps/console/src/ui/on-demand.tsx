import { CircleAlert, RotateCw } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { Button } from './button.tsx';
import { Failed, Loading } from './states.tsx';

type Load<Props> = () => Promise<ComponentType<Props>>;

const CAUSE = 'The server did not answer, or has been upgraded. Reloading keeps what you have typed.';
// A browser may remember a failed import for as long as the page lasts.
const reload = (): void => window.location.reload();

/** Floats over the page, which goes on working. */
function Notice({ onClose }: { readonly onClose?: () => void }): ReactNode {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <div
      role="alert"
      className="pointer-events-auto fixed inset-x-0 top-14 z-50 mx-auto flex w-fit max-w-[calc(100vw-2rem)] items-center gap-3 rounded-lg border border-line-strong bg-panel px-3 py-2 text-base text-text shadow-xl"
    >
      <CircleAlert aria-hidden size={16} className="shrink-0 text-deny" />
      <span>
        <span className="block font-semibold">Could not load this part of the console</span>
        <span className="text-muted">{CAUSE}</span>
      </span>
      <Button icon={RotateCw} onClick={reload}>
        Reload
      </Button>
      <Button autoFocus={onClose !== undefined} onClick={onClose ?? (() => setDismissed(true))}>
        Dismiss
      </Button>
    </div>
  );
}

/** `onDemand` for a caller that has its own `Suspense`. A failed load stays in its place, and the next showing tries again. */
export function lazyPart<Props extends object>(what: string | null, load: Load<Props>): (props: Props) => ReactNode {
  const attempt = (): ComponentType<Props> => lazy(async () => ({ default: await load().catch(() => Missing) }));
  let Loaded = attempt();
  function forget(): void {
    Loaded = attempt();
  }
  function Missing(props: Props & { readonly open?: boolean; readonly onClose?: () => void }): ReactNode {
    useEffect(() => forget, []);
    if (props.open === false) return null;
    return what ? <Failed what={what} error={new Error(CAUSE)} onRetry={reload} /> : <Notice onClose={props.onClose} />;
  }
  return (props) => <Loaded {...props} />;
}

/**
 * A component whose code is fetched when it is first shown, so that a cold link loads only what it paints.
 * `what` names it while it loads; `null` for a dialog or a side panel, which has no place of its own until then.
 */
export function onDemand<Props extends object>(what: string | null, load: Load<Props>): (props: Props) => ReactNode {
  const Part = lazyPart(what, load);
  return (props) => (
    <Suspense fallback={what && <Loading what={what} />}>
      <Part {...props} />
    </Suspense>
  );
}
