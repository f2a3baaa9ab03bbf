import type { ReactNode } from 'react';
import { PALETTE_KEY, type ShortcutGroup } from '#lib/use-shortcuts.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Keys, SectionHeading } from '#ui/text.tsx';

interface HelpSheetProps {
  readonly groups: readonly ShortcutGroup[];
  readonly onClose: () => void;
}

export function HelpSheet({ groups, onClose }: HelpSheetProps): ReactNode {
  const keyed = groups
    .map(({ title, shortcuts }) => ({ title, shortcuts: shortcuts.filter(({ keys }) => keys?.length) }))
    .filter(({ shortcuts }) => shortcuts.length > 0);
  const footer = (
    <p className="mr-auto text-muted text-sm">
      <Keys of={[PALETTE_KEY]} /> has more commands, and finds an id. <Keys of={['Escape']} /> closes what is open.
    </p>
  );
  return (
    <Dialog open onClose={onClose} title="Keys on this page" footer={footer}>
      <div className="space-y-4">
        {keyed.map(({ title, shortcuts }) => (
          <section key={title}>
            <SectionHeading as="h3" className="mb-1">
              {title}
            </SectionHeading>
            <dl>
              {shortcuts.map(({ label, keys = [] }) => (
                <div key={label} className="flex items-center justify-between gap-4 py-0.5">
                  <dt>{label}</dt>
                  <dd>
                    <Keys of={keys} />
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
