import type { Question, Quoted, Receipt, Sentence } from '@acs/model';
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

/** An evidence reference in a sentence gets its link to the governed store, if the operator configured one. */
function Told({
  sentence,
  references,
}: {
  readonly sentence: Sentence;
  readonly references: readonly Quoted[];
}): ReactNode {
  const at = sentence.findIndex(
    (part) => typeof part !== 'string' && references.some(({ value }) => value === part.value),
  );
  const reference = sentence[at];
  if (reference === undefined) return <SentenceView sentence={sentence} />;
  return (
    <>
      <SentenceView sentence={sentence.slice(0, at)} />
      <EvidenceReference value={reference} />
      <Told sentence={sentence.slice(at + 1)} references={references} />
    </>
  );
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
      <dl className="grid grid-cols-[4.5rem_minmax(0,1fr)] gap-x-3 gap-y-1.5 px-3 py-2">
        {questions.map((question) => {
          const { sentence, basis } = receipt.answers[question];
          return (
            <Fragment key={question}>
              <dt className="text-muted">{QUESTION_WORDS[question]}</dt>
              <dd className="flex flex-wrap items-baseline gap-x-3">
                <p className="min-w-0 max-w-full">
                  {sentence ? (
                    <Told sentence={sentence} references={question === 'evidence' ? receipt.evidenceRefs : []} />
                  ) : (
                    <NotRecorded />
                  )}
                </p>
                <BasisLinks basis={basis} />
              </dd>
            </Fragment>
          );
        })}
      </dl>
    </section>
  );
}
