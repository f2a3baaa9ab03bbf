import { useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { RuleList } from '#features/detections/list/rule-list.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

export function RulesPage(): ReactNode {
  usePageTitle('Rules');
  return (
    <div className="relative flex-1 overflow-y-auto p-4">
      <div className="mx-auto max-w-5xl space-y-3">
        <h1 className="font-semibold text-lg">Rules</h1>
        <RuleList search={useSearch({ from: '/rules' })} />
      </div>
    </div>
  );
}
