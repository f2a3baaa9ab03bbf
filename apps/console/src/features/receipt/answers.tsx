import type { Question, Receipt } from '@acs/model';
import { Fragment, type ReactNode } from 'react';
import { EvidenceReference } from '#session/evidence-reference.tsx';
import { NotRecorded } from '#ui/text.tsx';
import { SentenceView } from '#ui/untrusted.tsx';
import { BasisLinks } from './basis.tsx';
import { QUESTION_WORDS } from './words.ts';

interface AnswersProps {
  readonly title: string;
  readonly asks: string;
  readonly badge: ReactNode;
  readonly receipt: Receipt;
  readonly questions: readonly Question[];
}

/** One of the two receipts, as plain answers. */
export function Answers({ title, asks, badge, receipt, questions }: AnswersProps): ReactNode {
  return (
    <section aria-label={title} className="rounded-lg border bg-panel">
      <div className="flex flex-wrap items-center gap-x-2 border-b px-3 py-1.5">
        <h3 className="font-semibold">{title}</h3>
        <p className="mr-auto text-muted text-sm">{asks}</p>
        {badge}
      </div>
      <dl className="grid grid-cols-[4.5rem_minmax(0,1fr)] gap-x-3 gap-y-0.5 px-3 py-2 leading-6">
        {questions.map((question) => {
          const { sentence, basis } = receipt.answers[question];
          return (
            <Fragment key={question}>
              <dt className="text-muted">{QUESTION_WORDS[question]}</dt>
              <dd className="flex flex-wrap items-baseline justify-between gap-x-3">
                <p className="min-w-0 max-w-full">
                  {sentence ? <SentenceView sentence={sentence} /> : <NotRecorded />}
                </p>
                <BasisLinks basis={basis} />
              </dd>
              {question === 'evidence' && receipt.evidenceRefs.length > 0 && (
                <>
                  <dt className="text-muted">Reference</dt>
                  <dd className="flex flex-wrap gap-x-3">
                    {receipt.evidenceRefs.map((reference) => (
                      <EvidenceReference key={reference.value} value={reference} />
                    ))}
                  </dd>
                </>
              )}
            </Fragment>
          );
        })}
      </dl>
    </section>
  );
}
