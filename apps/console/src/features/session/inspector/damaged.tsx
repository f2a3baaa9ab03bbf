import { FileWarning } from 'lucide-react';
import type { ReactNode } from 'react';

/** In the place of a record's text. */
export function DamagedRecord({ sha256 }: { readonly sha256: string }): ReactNode {
  return (
    <section aria-label="Damaged record" className="space-y-1 border-t pt-2 pb-3">
      <p className="flex items-center gap-1 font-semibold text-failure">
        <FileWarning aria-hidden size={14} />
        Damaged record
      </p>
      <p>
        What is stored is missing or no longer matches its SHA-256, so it is not shown. Import the original again to
        repair it, or restore a backup.
      </p>
      <p className="break-all text-muted text-xs">
        SHA-256 <span className="font-mono">{sha256}</span>
      </p>
    </section>
  );
}

/** In the place of a step's story, which would be another with a record left out. */
export function DamagedStep(): ReactNode {
  return (
    <div role="alert" className="rounded-md border-failure border-l-[3px] bg-failure/10 px-3 py-2.5">
      <h2 className="font-semibold">This step's evidence is damaged</h2>
      <p>Its card and findings come from an earlier reading of its records. Any that are intact are shown below.</p>
    </div>
  );
}
