import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { CaseView } from '#features/cases/case-view.tsx';
import { ExportPack } from '#features/export/export-pack.tsx';
import { Notes } from '#features/notes/notes.tsx';

export function CasePage(): ReactNode {
  const { tenant, number } = useParams({ from: '/cases/$tenant/$number' });
  const at = { tenant, number };
  return (
    <CaseView
      key={`${tenant} ${number}`}
      at={at}
      notes={<Notes book={at} subject="case" />}
      actions={<ExportPack {...at} />}
    />
  );
}
