import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { RuleList } from '#features/detections/list/rule-list.tsx';
import { MuteList } from '#features/detections/mutes/mute-list.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

const TABS = [
  { id: 'rules', label: 'Rules' },
  { id: 'mutes', label: 'Mutes' },
] as const;

export function RulesPage(): ReactNode {
  const search = useSearch({ from: '/rules' });
  const navigate = useNavigate();
  usePageTitle(search.tab ? 'Mutes' : 'Rules');
  return (
    <div className="relative flex-1 overflow-y-auto p-4">
      <div className="mx-auto max-w-5xl space-y-3">
        <h1 className="font-semibold text-lg">Rules and mutes</h1>
        <Tabs
          label="Rules or mutes"
          tabs={TABS}
          value={search.tab ?? 'rules'}
          onChange={(tab) => navigate({ to: '/rules', search: tab === 'mutes' ? { tab } : {} })}
          panelClassName="mt-3 space-y-3"
        >
          {search.tab ? <MuteList /> : <RuleList search={search} />}
        </Tabs>
      </div>
    </div>
  );
}
