import { escapeText, formatBytes } from '@acs/text';
import { CircleAlert, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';
import { errorText } from '#ui/states.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { ReceiptView, rejectedCount } from './receipt-view.tsx';
import type { ImportJob } from './use-import-jobs.ts';

function problem(words: string): ReactNode {
  return (
    <Badge tone="deny" icon={CircleAlert}>
      {words}
    </Badge>
  );
}

function status({ file, progress }: ImportJob): ReactNode {
  switch (progress.state) {
    case 'waiting':
      return 'Waiting';
    case 'sending':
      return progress.sentBytes < file.size
        ? `Uploading, ${Math.floor((100 * progress.sentBytes) / file.size)}%`
        : 'Analysing…';
    case 'failed':
      return problem('Failed');
    case 'done': {
      const { records, duplicates } = progress.receipt;
      if (records + duplicates === 0) return problem('Nothing imported');
      if (rejectedCount(progress.receipt) > 0) return problem('Imported in part');
      return records > 0 ? 'Imported' : 'Nothing new';
    }
  }
}

interface JobViewProps {
  readonly job: ImportJob;
  readonly onOpenSession: () => void;
}

export function JobView({ job, onOpenSession }: JobViewProps): ReactNode {
  const { file, progress } = job;
  return (
    <section aria-label={escapeText(file.name)} className="flex flex-col gap-3 py-4 first:pt-0 last:pb-0">
      <div className="flex items-center gap-2">
        <FileText aria-hidden size={14} className="shrink-0 text-muted" />
        <Untrusted value={file.name} className="font-medium" />
        <span className="shrink-0 text-muted text-sm">{formatBytes(file.size)}</span>
        <span role="status" className="ml-auto flex shrink-0 text-muted text-sm">
          {status(job)}
        </span>
      </div>
      {progress.state === 'sending' && (
        <progress
          aria-label="Uploaded"
          max={file.size}
          value={progress.sentBytes}
          className="h-1 w-full overflow-clip rounded-full bg-line [&::-moz-progress-bar]:bg-focus [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-focus"
        />
      )}
      {progress.state === 'failed' && (
        <p role="alert" className="wrap-anywhere">
          {errorText(progress.error)}{' '}
          <span className="text-muted">Part of it may be stored; importing it again adds nothing twice.</span>
        </p>
      )}
      {progress.state === 'done' && <ReceiptView receipt={progress.receipt} onOpenSession={onOpenSession} />}
    </section>
  );
}
