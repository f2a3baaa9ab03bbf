import { Eraser } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useCan } from '#shared/me.ts';
import { Button } from '#ui/button.tsx';
import { Confirm } from '#ui/confirm.tsx';
import { useWork } from './work.ts';

interface EraseProps {
  readonly what: string;
  /** Whether any text is left to erase. */
  readonly isOffered: boolean;
  /** Of what is on the screen. If it has changed since the admin was asked, the server erases nothing. */
  readonly version: number;
  readonly erase: (version: number) => Promise<{ readonly scrubbed: string }>;
  /** What stays. */
  readonly children: ReactNode;
}

/** An admin's way to destroy earlier texts, as when one holds a secret. */
export function Erase({ what, isOffered, version, erase, children }: EraseProps): ReactNode {
  const mayErase = useCan('admin');
  const result = useRef<HTMLParagraphElement>(null);
  const [asked, setAsked] = useState<number>();
  const call = useWork(erase);
  function ask(): void {
    call.reset();
    setAsked(version);
  }
  const isErased = call.isSuccess && !isOffered && asked === undefined;
  // The button that opened the dialog has gone.
  useEffect(() => {
    if (isErased) result.current?.focus();
  }, [isErased]);
  return (
    <>
      {mayErase && isOffered && (
        <Button size="sm" icon={Eraser} className="mt-2" onClick={ask}>
          Erase {what}
        </Button>
      )}
      {isErased && (
        <p ref={result} tabIndex={-1} className="mt-2 text-muted text-sm">
          Erased.{call.data.scrubbed !== 'whole' && " The store's files may hold fragments until they are rewritten."}
        </p>
      )}
      {asked !== undefined && (
        <Confirm
          title={`Erase the ${what}?`}
          action="Erase"
          call={call}
          onConfirm={() => call.mutate(asked, { onSuccess: () => setAsked(undefined) })}
          onClose={() => setAsked(undefined)}
        >
          <p>
            Their text is destroyed for good. Who wrote them and when stays, and the access log records the erasure.
          </p>
          {children}
          <p className="text-muted">Backups and packs that were already made keep their copies.</p>
        </Confirm>
      )}
    </>
  );
}
