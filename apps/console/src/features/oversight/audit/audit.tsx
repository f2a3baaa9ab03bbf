import { type AuditReport, auditSections } from '@acs/view';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { useCan } from '#shared/me.ts';
import { Failed, Loading } from '#ui/states.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { AgentPicker, ReportMenu } from './controls.tsx';
import { Headline } from './headline.tsx';
import { DataContext } from './line.tsx';
import { RowsPane } from './rows-pane.tsx';
import { Sample } from './sample.tsx';
import { type AuditSearch, DEFAULT_SAMPLE, scopeOf } from './search.ts';
import { Section } from './section.tsx';

function DataNote({ report: { data, otherData }, search }: { report: AuditReport; search: AuditSearch }): ReactNode {
  if (data === 'real' && !otherData) return null;
  const demo = data === 'demo';
  return (
    <p className={clsx('flex h-8 items-center gap-1.5 rounded-md px-2.5', demo ? 'bg-ask/10' : 'text-muted')}>
      <FlaskConical aria-hidden size={14} />
      {demo ? 'Demo data: every figure is simulated.' : 'Demo data is left out.'}
      {otherData && (
        <Link to="/audit" search={{ from: search.from, to: search.to, data: demo ? 'real' : 'demo' }} className="link">
          {demo ? 'Audit real data' : 'Audit the demo'}
        </Link>
      )}
    </p>
  );
}

function Sections({ report }: { readonly report: AuditReport }): ReactNode {
  const { actions, missing, failures, decisions, conformance } = auditSections(report);
  const narrowed = (report.agent ?? report.period.from ?? report.period.to) !== undefined;
  return (
    <DataContext value={report.data}>
      <Headline report={report} />
      {report.actions.all.count + report.emitters.total === 0 && (
        <p className="px-3">
          <Link to={narrowed ? '/audit' : '/'} className="link">
            {narrowed ? 'Audit all agents over all time' : 'Get traces in'}
          </Link>
        </p>
      )}
      <Section of={missing} />
      <div className="grid @4xl:grid-cols-2 gap-3">
        <Section of={actions} />
        <Section of={failures} />
      </div>
      <Section of={decisions} />
      <Section of={conformance} />
    </DataContext>
  );
}

interface AuditProps {
  readonly search: AuditSearch;
  readonly onChange: (values: AuditSearch) => void;
  readonly rangePicker: ReactNode;
}

export function Audit({ search, onChange, rangePicker }: AuditProps): ReactNode {
  usePageTitle('Audit');
  const canExport = useCan('export');
  const { rows, seed = DEFAULT_SAMPLE.seed, size = DEFAULT_SAMPLE.size, ...asked } = search;
  const { data, error, isPlaceholderData, refetch } = useQuery({
    queryKey: ['audit', 'report', asked],
    queryFn: ({ signal }) => unwrap(api.audit.$get({ query: asked }, { init: { signal } })),
    placeholderData: keepPreviousData,
  });
  const report = error ? undefined : data;
  const waiting = error ? <Failed what="the audit" error={error} onRetry={refetch} /> : <Loading what="the audit" />;
  return (
    <div className="flex min-h-0 flex-1 overflow-x-auto">
      <div className="flex min-w-[720px] flex-1 flex-col">
        <div className="flex flex-wrap items-center gap-2 px-4 pt-4 pb-3">
          <h1 className="mr-2 font-semibold text-lg">Audit</h1>
          {rangePicker}
          <AgentPicker agent={asked.agent} data={data?.data ?? 'real'} onChange={(agent) => onChange({ agent })} />
          {report && <DataNote report={report} search={search} />}
          <span className="ml-auto">
            {report && canExport && <ReportMenu search={{ ...scopeOf(report), seed, size }} />}
          </span>
        </div>
        {report ? (
          <div
            aria-busy={isPlaceholderData}
            className={clsx(
              '@container relative min-h-0 space-y-3 overflow-y-auto px-4 pb-4',
              isPlaceholderData && 'opacity-60',
            )}
          >
            <Sections report={report} />
            {report.actions.all.count > 0 && (
              <Sample scope={scopeOf(report)} seed={seed} size={size} onChange={onChange} />
            )}
          </div>
        ) : (
          waiting
        )}
      </div>
      {report && rows && (
        <RowsPane key={rows} scope={scopeOf(report)} rows={rows} onClose={() => onChange({ rows: undefined })} />
      )}
    </div>
  );
}
