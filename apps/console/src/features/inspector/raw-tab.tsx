import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { type RecordAddress, recordPath, recordTextSource, type StepAddress } from '#session/detail-queries.ts';
import { Paged } from '#session/paged.tsx';
import { buttonClass } from '#ui/button.tsx';
import { CopyButton } from '#ui/copy-button.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { WitnessList } from './witness-list.tsx';

export function RawTab({ at }: { readonly at: StepAddress }): ReactNode {
  return (
    <>
      <p className="mb-3 text-muted text-sm">
        Each record as stored, indented for reading. The download holds the exact bytes that its SHA-256 covers.
      </p>
      <WitnessList at={at}>{({ record }) => <RawRecord at={{ key: at.key, sha256: record }} />}</WitnessList>
    </>
  );
}

function RawRecord({ at }: { readonly at: RecordAddress }): ReactNode {
  return (
    <div className="space-y-2">
      <Paged source={recordTextSource(at)} what="portions">
        {({ items: [part = ''] }) => <Untrusted value={part} variant="block" />}
      </Paged>
      <p className="break-all text-muted text-xs">
        SHA-256 <span className="font-mono">{at.sha256}</span>
      </p>
      <div className="flex gap-2">
        <a download href={recordPath(at)} className={buttonClass({ size: 'sm' })}>
          <Download aria-hidden size={13} />
          Download
        </a>
        <CopyButton size="sm" text={() => at.sha256}>
          Copy SHA-256
        </CopyButton>
      </div>
    </div>
  );
}
