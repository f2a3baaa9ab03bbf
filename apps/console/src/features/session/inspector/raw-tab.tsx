import type { StepDetail } from '@acs/view';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { type RecordAddress, recordPath, type StepAddress } from '#shared/detail-queries.ts';
import { Paged } from '#shared/paged.tsx';
import { Button, buttonClass } from '#ui/button.tsx';
import { CopyButton } from '#ui/copy-button.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { RevealBar, useRecordView } from './reveal.tsx';
import { WitnessList } from './witness-list.tsx';

export function RawTab({ at, step }: { readonly at: StepAddress; readonly step?: StepDetail }): ReactNode {
  return (
    <>
      <p className="mb-3 text-muted text-sm">
        Each record as stored, indented for reading. Unless content is hidden, the download holds the exact bytes that
        its SHA-256 covers.
      </p>
      <WitnessList at={at} contextCount={step?.contextCount}>
        {({ record }) => <RawRecord key={record} at={{ key: at.key, sha256: record }} />}
      </WitnessList>
    </>
  );
}

function save(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function RawRecord({ at }: { readonly at: RecordAddress }): ReactNode {
  const view = useRecordView(at);
  const { hidden, revealed } = view;
  return (
    <div className="space-y-2">
      <RevealBar view={view} note="This is not the whole stored text that the SHA-256 covers." />
      <Paged source={view.text} what="portions">
        {({ items: [part = ''] }) => <Untrusted value={part} variant="block" />}
      </Paged>
      <p className="break-all text-muted text-xs">
        SHA-256 <span className="font-mono">{at.sha256}</span>
      </p>
      <div className="flex gap-2">
        {revealed === null ? (
          <a download href={recordPath(at)} className={buttonClass({ size: 'sm' })}>
            <Download aria-hidden size={13} />
            {hidden ? 'Download without content' : 'Download'}
          </a>
        ) : (
          <Button size="sm" icon={Download} onClick={() => save(`${at.sha256}.json`, revealed)}>
            Download
          </Button>
        )}
        <CopyButton size="sm" text={() => at.sha256}>
          Copy SHA-256
        </CopyButton>
      </div>
    </div>
  );
}
