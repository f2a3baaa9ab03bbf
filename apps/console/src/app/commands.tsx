import { Search } from 'lucide-react';
import { type ReactNode, Suspense, startTransition, useEffect, useState } from 'react';
import { currentShortcuts, EVERYWHERE, PALETTE_KEY, type ShortcutGroup, useShortcuts } from '#lib/use-shortcuts.ts';
import { Button } from '#ui/button.tsx';
import { lazyPart, onDemand } from '#ui/on-demand.tsx';

const HelpSheet = onDemand(null, async () => (await import('#features/shell/help/help-sheet.tsx')).HelpSheet);
const loadPalette = () => import('#features/shell/palette/palette.tsx');
const Palette = lazyPart(null, async () => (await loadPalette()).Palette);

interface Opened {
  readonly sheet: 'palette' | 'help';
  readonly groups: readonly ShortcutGroup[];
}

const opening = (sheet: Opened['sheet']): Opened => ({ sheet, groups: currentShortcuts() });

/** The palette and the help sheet, each showing what the page offered when it was opened. */
export function Commands(): ReactNode {
  const [opened, setOpened] = useState<Opened | null>(null);
  const close = (): void => setOpened(null);
  useShortcuts(EVERYWHERE, [{ keys: ['?'], label: 'Show the keys', run: () => setOpened(opening('help')) }]);
  // Unlike a single key, this one also works while typing.
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // It is there by the time K follows, so the first letters typed do not go to the page.
      if (event.key === 'Control' || event.key === 'Meta') loadPalette().catch(() => {});
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey) || event.altKey) return;
      event.preventDefault();
      const palette = opening('palette');
      startTransition(() => setOpened((shown) => (shown ? null : palette)));
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      <Button
        icon={Search}
        aria-haspopup="dialog"
        title={`Jump to… (${PALETTE_KEY})`}
        className="h-7! text-muted"
        onClick={() => startTransition(() => setOpened(opening('palette')))}
      >
        <span className="max-lg:sr-only">Jump to…</span>
        <kbd className="font-mono text-sm max-xl:hidden">{PALETTE_KEY}</kbd>
      </Button>
      {opened?.sheet === 'help' && <HelpSheet groups={opened.groups} onClose={close} />}
      <Suspense>{opened?.sheet === 'palette' && <Palette groups={opened.groups} onClose={close} />}</Suspense>
    </>
  );
}
