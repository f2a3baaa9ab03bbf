import { Check, Copy, type LucideIcon, X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { Button } from './button.tsx';

type CopyButtonProps = Omit<ComponentProps<typeof Button>, 'onClick'> & { readonly text: () => string };

const OUTCOMES: Readonly<Record<'copied' | 'failed', { icon: LucideIcon; words: string }>> = {
  copied: { icon: Check, words: 'Copied' },
  failed: { icon: X, words: 'The browser refused to copy' },
};

export function CopyButton({ text, icon = Copy, children, ...rest }: CopyButtonProps): ReactNode {
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES | null>(null);
  useEffect(() => {
    if (outcome === null) return undefined;
    const timer = setTimeout(() => setOutcome(null), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome('copied');
    } catch {
      setOutcome('failed');
    }
  }

  return (
    <Button icon={outcome ? OUTCOMES[outcome].icon : icon} onClick={copy} {...rest}>
      {outcome !== 'failed' && children}
      <span aria-live="polite" className={outcome === 'failed' ? undefined : 'sr-only'}>
        {outcome && OUTCOMES[outcome].words}
      </span>
    </Button>
  );
}
