import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSessionSearch } from '#shared/selection.ts';
import { Button } from '#ui/button.tsx';

/** It stays while the receipt is open, so that the keyboard's focus is not lost. */
export function ReceiptButton(): ReactNode {
  const [{ view }, change] = useSessionSearch();
  return (
    <Button size="sm" icon={ReceiptText} onClick={() => change({ view: 'receipt' }, view === 'receipt')}>
      Show receipt
    </Button>
  );
}
