import { sentenceText } from '@acs/text';
import { type CardFacts, type CardStrip, cardAside, outcomeWord, stripWords } from '@acs/view';
import { clsx } from 'clsx';
import { ClockAlert, type LucideIcon, ShieldAlert, ShieldOff, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, VerdictBadge } from '#ui/badge.tsx';
import { SentenceView } from '#ui/untrusted.tsx';

export function CardStatus({ card }: { readonly card: CardFacts & { readonly width?: number } }): ReactNode {
  const { verdict, outcome, afterDeny, late } = card;
  const word = outcome && outcomeWord(outcome);
  const aside = cardAside(card);
  // An outcome takes the place of a routine verdict, and a rejected request gets none.
  const isRejected = card.kind.value === 'rejectedRequest';
  const routine = !late && (verdict === null || verdict === 'allow');
  const implied =
    routine && (word !== null || afterDeny || card.strip?.type === 'bypass' || (isRejected && verdict === null));
  return (
    <>
      {afterDeny && (
        <Badge tone="deny" solid>
          {routine ? `${typeof word === 'string' ? word : 'ran'}, after deny` : 'after deny'}
        </Badge>
      )}
      {word && !afterDeny && (
        <span className="flex max-w-20 shrink-0 text-muted text-sm">
          <SentenceView sentence={[word]} />
        </span>
      )}
      {aside && <span className="max-w-2/5 shrink-0 truncate text-muted text-xs tabular-nums">{aside}</span>}
      {!implied && <VerdictBadge verdict={verdict} kind={card.kind} />}
      {late && (
        <Badge tone="failure" solid icon={ClockAlert}>
          Late
        </Badge>
      )}
    </>
  );
}

const STRIP_LOOKS: Readonly<Record<CardStrip['type'], readonly [look: string, icon?: LucideIcon]>> = {
  bypass: ['bg-deny font-semibold text-on-solid', ShieldAlert],
  failure: ['graph-hatch text-failure', Unplug],
  not_enforced: ['bg-failure/8 text-failure', ShieldOff],
  rejected: ['bg-failure/8 text-failure'],
  quiet: ['bg-muted/8 text-muted'],
};

export function Strip({ strip }: { readonly strip: CardStrip }): ReactNode {
  const words = stripWords(strip);
  const [look, Icon] = STRIP_LOOKS[strip.type];
  return (
    <span
      data-strip={strip.type}
      title={sentenceText(words)}
      className={clsx('flex h-6 items-center gap-1.5 rounded-b-[5px] px-2.5 text-xs', look)}
    >
      {Icon && <Icon aria-hidden size={12} className="shrink-0" />}
      <span className="flex min-w-0 items-center overflow-hidden whitespace-pre">
        {/* A long class gives way, so that "not enforced" is never what gets cut. */}
        <span className={clsx('min-w-0 truncate', strip.type !== 'failure' && 'shrink-0')}>
          <SentenceView sentence={words.slice(0, 1)} />
        </span>
        <SentenceView sentence={words.slice(1)} />
      </span>
    </span>
  );
}
