import { parseQuery } from '@acs/query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { useCan } from '#shared/me.ts';
import { parseQueueSearch } from '#shared/queue-search.ts';
import { Button } from '#ui/button.tsx';

export function SaveAsRule(): ReactNode {
  const search = parseQueueSearch({ ...useSearch({ from: '/' }) });
  const navigate = useNavigate();
  const isValid = parseQuery(search.q ?? '').problem === undefined;
  const mayDetect = useCan('detect');
  const run = (): void => void navigate({ to: '/rules/new', search: { of: 'search', ...search } });
  useShortcuts('Sessions', mayDetect && isValid ? [{ keys: ['S'], label: 'Save this search as a rule', run }] : []);
  return (
    mayDetect && (
      <Button icon={Radar} disabled={!isValid} title="Save as rule (Shift S)" onClick={run}>
        <span className="max-xl:sr-only">Save as rule</span>
      </Button>
    )
  );
}
