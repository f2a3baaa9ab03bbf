import type { Citation } from '@acs/model';
import type { FindingBrief } from '@acs/view';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, use, useState } from 'react';
import { FindingActions } from '#shared/finding-actions.ts';
import { PivotButton } from '#shared/pivot.tsx';
import { useSelection } from '#shared/selection.ts';
import { sessionQuery } from '#shared/session-query.ts';
import { FindingTitle } from '#ui/finding-title.tsx';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { each, Section } from './parts.tsx';

const CITED_WORDS: Readonly<Record<Citation['as'], string>> = {
  after: 'After',
  causedBy: 'Caused by',
  count: 'Counted with',
};
const FEW = 5;

function CitedStep({ sessionKey, cited }: { readonly sessionKey: string; readonly cited: Citation }): ReactNode {
  const { select } = useSelection();
  const { stepId, sessionId, name } = cited;
  const tenant = useQuery({ ...sessionQuery(sessionKey), enabled: sessionId !== undefined }).data?.item.tenant;
  if (sessionId === undefined) {
    return (
      <button type="button" className="link max-w-full text-left" onClick={() => select({ stepId, sessionKey })}>
        <SentenceView sentence={name} />
      </button>
    );
  }
  return (
    <Link to="/open" search={{ session: sessionId, step: stepId, tenant }} className="link">
      <SentenceView sentence={name} /> in <Untrusted value={sessionId} />
    </Link>
  );
}

function Cited({ sessionKey, all }: { readonly sessionKey: string; readonly all: readonly Citation[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(all.length <= FEW + 1);
  return (
    <ul aria-label="Steps that met the rule" className="mt-1 space-y-0.5 text-muted text-sm">
      {each(showsAll ? all : all.slice(0, FEW), (cited) => (
        <li>
          {CITED_WORDS[cited.as]} <CitedStep sessionKey={sessionKey} cited={cited} />
        </li>
      ))}
      {!showsAll && (
        <li>
          <button type="button" className="link" onClick={() => setShowsAll(true)}>
            Show all {all.length}
          </button>
        </li>
      )}
    </ul>
  );
}

interface StepFindingsProps {
  readonly sessionKey: string;
  readonly findings: readonly FindingBrief[];
}

export function StepFindings({ sessionKey, findings }: StepFindingsProps): ReactNode {
  const Actions = use(FindingActions);
  return (
    findings.length > 0 && (
      <Section title="Findings on this step">
        <ul className="space-y-3">
          {findings.map((finding) => (
            <li key={finding.code}>
              <FindingTitle finding={finding} className="font-medium">
                <PivotButton field="finding" value={finding.code} className="-ml-1" />
              </FindingTitle>
              <p className="text-muted text-sm">
                <SentenceView sentence={finding.sentence} />
              </p>
              {finding.cited && <Cited sessionKey={sessionKey} all={finding.cited} />}
              <Actions sessionKey={sessionKey} finding={finding} />
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}
