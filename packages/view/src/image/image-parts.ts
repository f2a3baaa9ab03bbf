import type { Sentence, Severity, Verdict } from '@acs/model';
import { formatCount, plural, sentenceText } from '@acs/text';
import { CARD_HEIGHT, NOTE_LINE_HEIGHT, NOTE_PADDING, STRIP_HEIGHT } from '../graph/metrics.ts';
import { startsOrigin } from '../graph/notes.ts';
import { arrowPath, dashOffset, roundedPath } from '../graph/paths.ts';
import type { Box, CardStrip, GraphCard, GraphEdge, GraphFold, GraphNote, Point } from '../graph/types.ts';
import * as words from '../graph/words.ts';
import { isQuietKind, isUnaskedKind, SEVERITY_WORDS } from '../words/words.ts';
import { CHARACTER_WIDTH, INK, line, type Markup, rect, tag } from './svg.ts';

export const DASHES = '5 4';
const SEVERITY_INK: Record<Severity, string> = { critical: INK.deny, high: INK.deny, medium: INK.ask, low: INK.modify };
const VERDICT_INK: Record<Verdict, string> = {
  deny: INK.deny,
  defer: INK.ask,
  ask: INK.ask,
  modify: INK.modify,
  unrecognized: INK.failure,
  allow: INK.muted,
};

const inset = ({ x, width }: Box, y: number, height: number): Box => ({ x: x + 10, y, width: width - 20, height });

/** The state on the right gets the room it needs, and the name what is left. */
function titleLine(box: Box, name: Sentence, nameInk: string, state: string, stateInk: string): Markup[] {
  const whole = inset(box, box.y, CARD_HEIGHT);
  const left = { ...whole, width: whole.width - (state.length + 1) * CHARACTER_WIDTH };
  return [line(name, left, nameInk), line([state], whole, stateInk, { align: 'end' })];
}

/** Small words on the canvas, over whatever line passes there. */
export function label(text: string, { x, y }: Point, ink: string, align: 'start' | 'end'): Markup {
  const width = text.length * CHARACTER_WIDTH;
  const box = { x: align === 'end' ? x - width : x, y: y - 7, width, height: 14 };
  return tag('g', {}, [rect(box, { fill: INK.canvas, rx: 2 }), line([text], box, ink)]);
}

export function card(step: GraphCard, selected: boolean): Markup {
  const { verdict, late, afterDeny, strip, severity, subject } = step;
  const marked = selected || step.inCone || step.hit;
  const outcome = step.outcome && words.outcomeWord(step.outcome);
  const routine = verdict === null || verdict === 'allow';
  const plain =
    routine && typeof outcome === 'string' ? outcome : (verdict ?? (isUnaskedKind(step.kind) ? '' : 'no verdict'));
  const state = `${[words.cardAside(step), plain].filter(Boolean).join(' · ')}${late ? ', late' : ''}${afterDeny ? ', after deny' : ''}`;
  const name = subject && step.kind.value === 'toolCallRequest' ? [subject] : words.stepName(step);
  const isFaint = step.inCone === false || isQuietKind(step.kind.value);
  const fill = selected ? INK.selected : isFaint ? INK.canvas : INK.panel;
  const nameInk = isFaint ? INK.muted : INK.text;
  const isBypass = strip?.type === 'bypass';
  const corner = { x: step.x + step.width - 10, y: step.y - 1 };
  return tag('g', {}, [
    tag('title', {}, [words.cardName(step)]),
    rect(step, { fill, stroke: afterDeny || isBypass ? INK.deny : marked ? INK.focus : INK.line }),
    ...titleLine(step, name, nameInk, state, afterDeny ? INK.deny : VERDICT_INK[verdict ?? 'allow']),
    ...(strip ? stripLine(step, strip) : []),
    ...(severity ? [label(SEVERITY_WORDS[severity], corner, SEVERITY_INK[severity], 'end')] : []),
  ]);
}

const stripBox = ({ x, y, width }: Box): Box => ({
  x: x + 4,
  y: y + CARD_HEIGHT - 4,
  width: width - 5,
  height: STRIP_HEIGHT,
});

function stripLine(box: Box, strip: CardStrip): Markup[] {
  const text = words.stripWords(strip);
  if (strip.type !== 'bypass') return [line(text, stripBox(box), strip.type === 'quiet' ? INK.muted : INK.failure)];
  const band = { ...box, y: box.y + CARD_HEIGHT, height: STRIP_HEIGHT };
  return [rect(band, { fill: INK.deny, rx: 2 }), line(['! ', ...text], inset(box, band.y, band.height), INK.panel)];
}

export function fold(box: GraphFold): Markup {
  const [name, state] = [words.foldLabel(box), box.type === 'open' ? 'unfolded' : words.foldWorst(box)];
  return tag('g', {}, [
    tag('title', {}, [`${name} · ${state}`]),
    rect(box, { fill: INK.canvas, stroke: INK.edge, 'stroke-dasharray': '3 3' }),
    ...titleLine(
      box,
      [name],
      INK.muted,
      state,
      box.bypassed > 0 ? INK.deny : box.severity ? SEVERITY_INK[box.severity] : INK.muted,
    ),
  ]);
}

function arrow(points: readonly Point[], ink: string, dashes?: string): Markup[] {
  return [
    tag('path', {
      d: roundedPath(points),
      fill: 'none',
      stroke: ink,
      'stroke-dasharray': dashes,
      'stroke-dashoffset': dashOffset(points),
    }),
    tag('path', { d: arrowPath(points), fill: ink }),
  ];
}

export function note(box: GraphNote): Markup {
  const lines = box.lines.flatMap(({ origin, value }, index): Sentence[] => [
    ...(startsOrigin(box.lines, index) ? [[words.noteHeading(box, origin)]] : []),
    ...(value ? [[value]] : []),
  ]);
  if (box.hiddenLines > 0) lines.push([`and ${formatCount(box.hiddenLines)} more`]);
  if (box.laterSteps > 0) lines.push([`of ${plural(box.laterSteps + 1, 'step')}`]);
  const place = (index: number): Box => ({
    x: box.x + 8,
    width: box.width - 12,
    y: box.y + NOTE_PADDING + index * NOTE_LINE_HEIGHT,
    height: NOTE_LINE_HEIGHT,
  });
  const hollow = box.type !== 'sources';
  return tag('g', {}, [
    tag('title', {}, [lines.map(sentenceText).join(' ')]),
    ...arrow(box.points, INK.edge),
    rect(box, {
      fill: hollow ? INK.canvas : INK.panel,
      stroke: INK.line,
      'stroke-dasharray': hollow ? '3 3' : undefined,
    }),
    ...lines.map((text, index) => line(text, place(index), INK.muted, { size: 9 })),
  ]);
}

export function edge(link: GraphEdge): Markup {
  const { points, basis, role, label: at, inCone } = link;
  const offset = at?.side === 'left' ? -4 : 5;
  return tag('g', {}, [
    tag('title', {}, [`${words.edgeName(link)}: ${link.via}`]),
    ...arrow(points, inCone ? INK.focus : INK.edge, basis === 'inferred' ? DASHES : undefined),
    ...(at
      ? [label(words.ROLE_WORDS[role], { x: at.x + offset, y: at.y }, INK.muted, offset < 0 ? 'end' : 'start')]
      : []),
  ]);
}
