import type { ReactNode } from 'react';
import { Untrusted } from '#ui/untrusted.tsx';
import type { Gap } from './queries.ts';
import { periodText } from './words.ts';

export function GapSubject({ gap: { period, sessionId, file } }: { readonly gap: Gap }): ReactNode {
  if (period && file === null) return <span className="tabular-nums">{periodText(period)}</span>;
  if (file === null && sessionId === null) return 'new files';
  return (
    <>
      {file === null ? 'session' : 'file'}{' '}
      <Untrusted value={file ?? sessionId ?? ''} className="max-w-80! align-bottom" />
    </>
  );
}
