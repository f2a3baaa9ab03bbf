import { type EdgeRole, FAILURE_CLASSES, isOneOf, type Quoted, type Sentence, STEP_KINDS } from '@acs/model';
import {
  type CardStrip,
  type EdgeEnd,
  type GraphCard,
  type GraphEdge,
  POSTURE_WORDS,
  plural,
  SEVERITY_WORDS,
  sentenceText,
} from '@acs/view';

export const ROLE_WORDS: Readonly<Record<EdgeRole, string>> = {
  result: 'result',
  contains: 'contains',
  ends: 'ends',
  spawns: 'spawns',
  returns: 'returns',
  cites: 'cited',
  link: 'link',
  registers: 'registers',
  resend: 'resend',
  retry: 'retry',
  same_source: 'same source',
  memory: 'memory',
};

const OUTCOMES = ['success', 'failure', 'timeout', 'blocked', 'completed', 'failed', 'cancelled', 'error'] as const;
const ORIGINS = ['user_input', 'system', 'tool_output', 'retrieved', 'agent_generated', 'a2a_inbound', 'external'];

/** A value on one of the standard's lists is shown as our word. Any other stays a quoted value. */
const listed = (list: readonly string[], value: Quoted): string | Quoted =>
  isOneOf(list, value.value) ? value.value.replaceAll('_', ' ') : value;

export const outcomeWord = (outcome: Quoted): string | Quoted => listed(OUTCOMES, outcome);
export const originWord = (origin: Quoted | null): string | Quoted => (origin ? listed(ORIGINS, origin) : 'no origin');
export const kindWord = (kind: Quoted): string | Quoted => STEP_KINDS.get(kind.value)?.label ?? kind;

export const stepName = ({ kind, subject }: EdgeEnd): Sentence =>
  subject ? [kindWord(kind), ' ', subject] : [kindWord(kind)];

const UNENFORCED = { shadow: 'shadow mode · not enforced', ran: 'ran · not enforced', other: 'not enforced' } as const;

export function stripWords(strip: CardStrip): Sentence {
  if (strip.type === 'not_enforced') return [UNENFORCED[strip.because]];
  if (strip.type === 'rejected') return strip.reason ? ['not a call · ', strip.reason] : ['not a call'];
  return [
    strip.class ? listed(FAILURE_CLASSES, strip.class) : 'failure',
    strip.otherClasses > 0 ? ` +${strip.otherClasses}` : '',
    ` · ${POSTURE_WORDS[strip.posture]}`,
    strip.notEnforced ? ' · not enforced' : '',
  ];
}

export function cardName(card: GraphCard): string {
  const parts = [
    sentenceText(stepName(card)),
    card.outcome && sentenceText([outcomeWord(card.outcome)]),
    card.afterDeny && 'after deny',
    card.verdict ?? 'no verdict',
    card.late && 'late',
    card.strip && sentenceText(stripWords(card.strip)),
    card.severity && `${plural(card.findingCount, 'finding')}, worst ${SEVERITY_WORDS[card.severity]}`,
  ];
  return parts.filter(Boolean).join(', ');
}

export const edgeName = ({ role, basis, from, to }: GraphEdge): string =>
  sentenceText([`${ROLE_WORDS[role]}, ${basis}, from `, ...stepName(from), ' to ', ...stepName(to)]);
