import { type EdgeRole, FAILURE_CLASSES, isOneOf, type Quoted, type Sentence, STEP_KINDS } from '@acs/model';
import { formatCount, plural, sentenceText } from '@acs/text';
import { RUN_MARK_WORDS } from '../words/run-marks.ts';
import type { EdgeEnd } from '../words/step-ref.ts';
import { isUnaskedKind, POSTURE_WORDS, SEVERITY_WORDS } from '../words/words.ts';
import type { CardFacts, CardStrip, GraphEdge, GraphFold, GraphFrame, GraphNote } from './types.ts';

export const ROLE_WORDS: Readonly<Record<EdgeRole, string>> = {
  result: 'result',
  requested: 'asked for',
  carries: 'same text',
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
  derived_from: 'derived from',
  evaluated_under: 'evaluated under',
  authorised_by: 'authorised by',
  executed_as: 'executed as',
  verified_by: 'verified by',
  depends_on: 'depends on',
};

const OUTCOMES = ['success', 'failure', 'timeout', 'blocked', 'completed', 'failed', 'cancelled', 'error'] as const;
const ORIGINS = ['user_input', 'system', 'tool_output', 'retrieved', 'agent_generated', 'a2a_inbound', 'external'];
/** With those that only a flow leads back to. */
const INPUTS = [...ORIGINS, 'memory', 'trigger'];

/** A value on one of the standard's lists is shown as our word. Any other stays a quoted value. */
const listed = (list: readonly string[], value: Quoted): string | Quoted =>
  isOneOf(list, value.value) ? value.value.replaceAll('_', ' ') : value;

export const outcomeWord = (outcome: Quoted): string | Quoted => listed(OUTCOMES, outcome);
export const originWord = (origin: Quoted | null): string | Quoted => (origin ? listed(INPUTS, origin) : 'no origin');
export const kindWord = (kind: Quoted): string | Quoted => STEP_KINDS.get(kind.value)?.label ?? kind;

export const stepName = ({ kind, subject }: EdgeEnd): Sentence =>
  subject ? [kindWord(kind), ' ', subject] : [kindWord(kind)];

const UNENFORCED = { shadow: 'shadow mode · not enforced', ran: 'ran · not enforced', other: 'not enforced' } as const;

export function stripWords(strip: CardStrip): Sentence {
  if ('marks' in strip) return strip.marks.map((mark, at) => `${at > 0 ? ' · ' : ''}${RUN_MARK_WORDS[mark]}`);
  if (strip.type === 'not_enforced') return [UNENFORCED[strip.because]];
  if (strip.type === 'rejected') return strip.reason ? ['not a call · ', strip.reason] : ['not a call'];
  return [
    strip.class ? listed(FAILURE_CLASSES, strip.class) : 'failure',
    strip.otherClasses > 0 ? ` +${strip.otherClasses}` : '',
    ` · ${POSTURE_WORDS[strip.posture]}`,
    strip.notEnforced ? ' · not enforced' : '',
  ];
}

/** A narrower card has room for a model's name or its tokens, but not both. */
const TOKENS_WIDTH = 300;

/** What stands where a verdict would: the marks that are not in its strip, and a model call's tokens. */
export const cardAside = ({
  marks = [],
  tokens,
  width = TOKENS_WIDTH,
}: CardFacts & { readonly width?: number }): string =>
  [
    ...marks.flatMap((mark) => (mark === 'handoff' || mark === 'error' ? RUN_MARK_WORDS[mark] : [])),
    width >= TOKENS_WIDTH && tokens,
  ]
    .filter(Boolean)
    .join(' · ');

export function cardName(card: CardFacts): string {
  const parts = [
    sentenceText(stepName(card)),
    ...(card.marks ?? []).map((mark) => RUN_MARK_WORDS[mark]),
    card.tokens && `tokens: ${card.tokens}`,
    card.outcome && sentenceText([outcomeWord(card.outcome)]),
    card.afterDeny && 'after deny',
    card.verdict ?? (!isUnaskedKind(card.kind) && 'no verdict'),
    card.late && 'late',
    card.strip && !('marks' in card.strip) && sentenceText(stripWords(card.strip)),
    card.severity && `${plural(card.findingCount, 'finding')}, worst ${SEVERITY_WORDS[card.severity]}`,
    card.mutedCount > 0 && plural(card.mutedCount, 'muted finding'),
    card.hit && 'match',
    card.inCone === false && 'not among the causes or effects shown',
  ];
  return parts.filter(Boolean).join(', ');
}

export const edgeLabel = ({ role, fails }: GraphEdge): string => `${ROLE_WORDS[role]}${fails ? ', fails' : ''}`;

export const edgeName = (edge: GraphEdge): string =>
  sentenceText([`${edgeLabel(edge)}, ${edge.basis}, from `, ...stepName(edge.from), ' to ', ...stepName(edge.to)]);

/** The parts of one fold are alike in size, so each says where it lies instead. */
export function foldLabel(fold: GraphFold): string {
  const { steps, turns, firstTurn, subagents, modelCalls, toolCalls, part, position, type } = fold;
  const range = (first: number, count: number): string => `${formatCount(first)}–${formatCount(first + count - 1)}`;
  const count = plural(steps, 'step');
  if (type === 'hidden') return `${count} hidden`;
  if (firstTurn === null) {
    if (part) return `Steps ${range(position + 1, steps)}`;
    if (subagents > 0) return `${plural(subagents, 'subagent')}, ${count}`;
    if (modelCalls === 0) return count;
    if (toolCalls > 0) return `${count}, with ${plural(toolCalls, 'tool call')}`;
    return `${modelCalls < steps ? `${count}, with ` : ''}${plural(modelCalls, 'model call')}`;
  }
  if (turns === 1) return `Turn ${formatCount(firstTurn)}, ${count}`;
  return `${part ? `Turns ${range(firstTurn, turns)}` : plural(turns, 'turn')}, ${count}`;
}

/** The worst that a fold holds. */
export function foldWorst(fold: GraphFold): string {
  const { steps, findings, muted, severity, disagreements, bypassed, notGoverned } = fold;
  if (bypassed > 0 && severity !== 'critical') return `${formatCount(bypassed)} ${RUN_MARK_WORDS.bypassed}`;
  if (severity) return `${plural(findings, 'finding')}, ${findings > 1 ? 'worst ' : ''}${SEVERITY_WORDS[severity]}`;
  if (disagreements > 0) return plural(disagreements, 'disagreement');
  if (notGoverned === 0) return muted > 0 ? plural(muted, 'muted finding') : 'no findings';
  return `${notGoverned < steps ? 'partly ' : ''}${RUN_MARK_WORDS.not_governed}`;
}

export const frameLabel = ({ turn, continued, inferred }: GraphFrame): string =>
  `Turn ${formatCount(turn)}${continued ? ', continued' : ''}${inferred ? ' · by time' : ''}`;

const MISSING: Partial<Record<EdgeRole, string>> = {
  result: 'call',
  contains: 'parent',
  ends: 'start',
  spawns: 'subagent',
  returns: 'subagent',
  cites: 'source',
  link: 'link',
  registers: 'skill',
  resend: 'ask',
};

export function noteHeading({ type, role }: GraphNote, origin: Quoted | null): string | Quoted {
  if (type === 'sources') return originWord(origin);
  return type === 'outside' ? 'subagent outside this view' : `missing ${(role && MISSING[role]) ?? 'step'}`;
}
