import { GitCompareArrows } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { Button } from '#ui/button.tsx';
import { onDemand } from '#ui/on-demand.tsx';

const Picker = onDemand(null, async () => (await import('./picker.tsx')).Picker);

/** The chosen run becomes A, so that each change reads from it to the session at hand. */
export function CompareButton({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const [open, setOpen] = useState(false);
  useShortcuts('Session', [{ label: 'Compare with another session', run: () => setOpen(true) }]);
  return (
    <>
      <Button icon={GitCompareArrows} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Compare
      </Button>
      {open && <Picker kept={sessionKey} side="a" onClose={() => setOpen(false)} />}
    </>
  );
}
