import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog-on-demand.tsx';
import { onDemand } from '#ui/on-demand.tsx';
import { Failed, Loading } from '#ui/states.tsx';
import { sessionGapsQuery } from './queries.ts';

const LookupReport = onDemand('the report', async () => (await import('../lookup-report.tsx')).LookupReport);

/** Shown only where the session's tenant has a source that can be asked. */
export function RefreshButton({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const client = useQueryClient();
  const [open, setOpen] = useState(false);
  const sources = useQuery(sessionGapsQuery(sessionKey)).data?.sources;
  const { data, error, isPending, mutate } = useMutation({
    mutationFn: () => unwrap(api.sessions[':key'].refresh.$post({ param: { key: encodeURIComponent(sessionKey) } })),
    onSettled: () => {
      // The answer is shown even if the dialog was closed meanwhile: it may say that something is missing.
      setOpen(true);
      void client.invalidateQueries({ queryKey: ['live'] });
    },
  });
  if (!sources?.some(({ type }) => type !== 'directory')) return null;

  const ask = (): void => {
    setOpen(true);
    if (!isPending) mutate();
  };
  return (
    <>
      <Button icon={RefreshCw} title="Refresh from sources" onClick={ask}>
        <span>
          Refresh<span className="max-[1400px]:sr-only"> from sources</span>
        </span>
      </Button>
      <Dialog wide open={open} onClose={() => setOpen(false)} title="Refresh from sources">
        {isPending && <Loading what="this session and its subagents from the sources" />}
        {error && <Failed what="the answers" error={error} onRetry={ask} />}
        {data && <LookupReport lookup={data} />}
      </Dialog>
    </>
  );
}
