import { isEarlierClosingNote } from '@acs/view';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { rangeQuery } from '#shared/detail-queries.ts';
import { Paged } from '#shared/paged.tsx';
import { HistoryItem } from '#ui/opinion.tsx';
import { Erase } from '../erase.tsx';
import { WORK } from '../work.ts';
import { triageQuery } from '../work-queries.ts';

export function TriageHistory({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const history = api.sessions[':key'].history;
  const param = { key: encodeURIComponent(sessionKey) };
  const triage = useQuery(triageQuery(sessionKey)).data;
  return (
    <Paged
      what="history entries"
      source={{
        queryKey: [...WORK, 'history', sessionKey],
        pageSize: 20,
        fetch: (range) =>
          unwrap(
            history.$get({
              param,
              query: rangeQuery(range),
            }),
          ),
      }}
    >
      {({ items }, offset) =>
        items.length === 0 ? (
          <p className="text-muted">Nobody has triaged this session.</p>
        ) : (
          <>
            <ol aria-label="Triage history" className="divide-y">
              {items.map((entry, index) => (
                <HistoryItem key={offset + index} entry={entry} />
              ))}
            </ol>
            {triage && (
              <Erase
                what="earlier closing notes"
                isOffered={items.some((entry) => isEarlierClosingNote(entry, triage.closingNote))}
                version={triage.statusVersion}
                erase={(seen) => unwrap(history.notes.$delete({ param, query: { statusVersion: `${seen}` } }))}
              >
                {triage.closingNote !== null && (
                  <p>The present closing note stays. To erase that too, change it first.</p>
                )}
              </Erase>
            )}
          </>
        )
      }
    </Paged>
  );
}
