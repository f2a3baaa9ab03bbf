import type { Sentence, Severity, Verdict } from '@acs/model';
import { CONE_WORDS } from '../focus/query.ts';
import { sentenceText } from '../text/escape.ts';
import { formatCount, plural } from '../text/format.ts';
import { SEVERITY_WORDS } from '../text/words.ts';
import { edgeEnd } from './cards.ts';
import type { GraphLayout } from './layout.ts';
import { CARD_HEIGHT, MARGIN, NOTE_LINE_HEIGHT, NOTE_PADDING, STRIP_HEIGHT } from './metrics.ts';
import { startsOrigin } from './notes.ts';
import { arrowPath, roundedPath } from './paths.ts';
import { CHARACTER_WIDTH, INK, line, type Markup, rect, tag } from './svg.ts';
import type { Box, GraphCard, GraphEdge, GraphFold, GraphNote, GraphWindow, Point } from './types.ts';
import { cutWindow, type WindowRequest } from './window.ts';
import * as words from './words.ts';

const MIN_WIDTH = 720;
const LINE = 16;
const DASHES = '5 4';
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
  return [line(name, left, nameInk), line([state], whole, stateInk, 'end')];
}

/** Small words on the canvas, over whatever line passes there. */
function label(text: string, { x, y }: Point, ink: string, align: 'start' | 'end'): Markup {
  const width = text.length * CHARACTER_WIDTH;
  const box = { x: align === 'end' ? x - width : x, y: y - 7, width, height: 14 };
  return tag('g', {}, [rect(box, { fill: INK.canvas, rx: 2 }), line([text], box, ink)]);
}

function card(step: GraphCard, selected: boolean): Markup {
  const { verdict, late, afterDeny, strip, severity, subject } = step;
  const marked = selected || step.inCone || step.hit;
  const outcome = step.outcome && words.outcomeWord(step.outcome);
  const routine = verdict === null || verdict === 'allow';
  const plain = routine && typeof outcome === 'string' ? outcome : (verdict ?? 'no verdict');
  const state = `${plain}${late ? ', late' : ''}${afterDeny ? ', after deny' : ''}`;
  const name = subject && step.kind.value === 'toolCallRequest' ? [subject] : words.stepName(step);
  const fill = selected ? INK.selected : step.inCone === false ? INK.canvas : INK.panel;
  const nameInk = step.inCone === false ? INK.muted : INK.text;
  const corner = { x: step.x + step.width - 10, y: step.y - 1 };
  return tag('g', {}, [
    tag('title', {}, [words.cardName(step)]),
    rect(step, { fill, stroke: afterDeny ? INK.deny : marked ? INK.focus : INK.line }),
    ...titleLine(step, name, nameInk, state, afterDeny ? INK.deny : VERDICT_INK[verdict ?? 'allow']),
    ...(strip ? [line(words.stripWords(strip), stripBox(step), INK.failure)] : []),
    ...(severity ? [label(SEVERITY_WORDS[severity], corner, SEVERITY_INK[severity], 'end')] : []),
  ]);
}

const stripBox = ({ x, y, width }: Box): Box => ({
  x: x + 4,
  y: y + CARD_HEIGHT - 4,
  width: width - 5,
  height: STRIP_HEIGHT,
});

function fold(box: GraphFold): Markup {
  const [name, state] = [words.foldLabel(box), box.type === 'open' ? 'unfolded' : words.foldWorst(box)];
  return tag('g', {}, [
    tag('title', {}, [`${name} · ${state}`]),
    rect(box, { fill: INK.canvas, stroke: INK.edge, 'stroke-dasharray': '3 3' }),
    ...titleLine(box, [name], INK.muted, state, box.severity ? SEVERITY_INK[box.severity] : INK.muted),
  ]);
}

function arrow(points: readonly Point[], ink: string, dashes?: string): Markup[] {
  return [
    tag('path', { d: roundedPath(points), fill: 'none', stroke: ink, 'stroke-dasharray': dashes }),
    tag('path', { d: arrowPath(points), fill: ink }),
  ];
}

function note(box: GraphNote): Markup {
  const lines = box.lines.flatMap(({ origin, value }, index): Sentence[] => [
    ...(startsOrigin(box.lines, index) ? [[words.noteHeading(box, origin)]] : []),
    ...(value ? [[value]] : []),
  ]);
  if (box.hiddenLines > 0) lines.push([`and ${formatCount(box.hiddenLines)} more`]);
  if (box.laterSteps > 0) lines.push([`of ${plural(box.laterSteps + 1, 'step')}`]);
  const place = (index: number): Box => ({
    x: box.x + 4,
    width: box.width - 6,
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
    ...lines.map((text, index) => line(text, place(index), INK.muted)),
  ]);
}

function edge(link: GraphEdge): Markup {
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

function omissions(layout: GraphLayout, { extent, cards, edges }: GraphWindow, omittedSessions: number): string[] {
  const outside = extent.steps - extent.folded - extent.hidden - cards.length;
  const ids = new Set(cards.map(({ stepId }) => stepId));
  const own = layout.links.filter(({ edge: { from, to } }) => ids.has(from) || ids.has(to)).length;
  const undrawn = own - edges.filter(({ from, to }) => ids.has(from.stepId) || ids.has(to.stepId)).length;
  const findings = [...layout.family.marks.keys()].filter((id) => !ids.has(id)).length;
  return [
    extent.folded > 0 && `${plural(extent.folded, 'step')} in folds, and the edges among them`,
    extent.hidden > 0 && `${plural(extent.hidden, 'step')} hidden by a filter`,
    outside > 0 && `${plural(outside, 'step')} above or below this part`,
    findings > 0 && `among those, ${plural(findings, 'step')} with findings`,
    undrawn > 0 && `${plural(undrawn, 'edge')} too long or too many to draw`,
    omittedSessions > 0 && `at least ${plural(omittedSessions, 'subagent session')}`,
    !layout.overlays.failures && 'the failure overlay',
    !layout.overlays.provenance && 'sources and provenance edges',
  ].filter((text) => text !== false);
}

/**
 * A window of the graph as an SVG document that stands alone: no script, style sheet, link or external reference.
 * Trace values appear in quotes with hidden characters spelt out, and the caption says what the image leaves out.
 */
export function drawGraph(layout: GraphLayout, request: WindowRequest, omittedSessions = 0): string {
  const part = cutWindow(layout, request);
  const [root, cone] = [layout.lanes[0], layout.focus?.cone];
  const left = omissions(layout, part, omittedSessions);
  const title: Sentence = root ? ['Session ', root.sessionId] : ['Session'];
  const caption: Sentence[] = [
    title,
    [
      `${formatCount(part.cards.length)} of ${plural(part.extent.steps, 'step')} drawn. A verdict is not proof of enforcement.`,
    ],
    ['Solid edges are recorded, dashed are inferred, dotted is order only. Quoted text is from the trace.'],
    ...(cone ? [[`In blue: ${CONE_WORDS[cone.kind].toLowerCase()} of `, ...words.stepName(edgeEnd(cone.origin))]] : []),
    ...left.map((text) => [`Left out: ${text}.`]),
  ];
  const width = Math.max(MIN_WIDTH, part.extent.width);
  const head = caption.length * LINE + 2 * MARGIN;
  const top = Math.max(0, part.top - LINE);
  const height = part.bottom - top;
  const drawing = [
    ...part.frames.flatMap((frame) => [
      rect(frame, { fill: 'none', stroke: INK.line, 'stroke-dasharray': frame.inferred ? DASHES : undefined }),
      label(words.frameLabel(frame), { x: frame.x + 40, y: frame.y }, INK.muted, 'start'),
    ]),
    ...part.lanes.flatMap((lane) => [
      tag('path', { d: `M${lane.x + 17.5} ${lane.y}v${lane.height}`, stroke: INK.edge, 'stroke-dasharray': '2 2' }),
      ...(lane.subagent
        ? [
            line(
              ['Subagent ', lane.sessionId],
              { ...lane, y: lane.y - LINE, width: lane.width * 0.7, height: LINE },
              INK.muted,
            ),
          ]
        : []),
    ]),
    ...part.edges.map(edge),
    ...part.notes.map(note),
    ...part.folds.map(fold),
    ...part.cards.map((each) => card(each, each.stepId === part.selection?.stepId)),
  ];
  const size = { width, height: head + height };
  const font = { 'font-family': 'ui-monospace, Menlo, Consolas, monospace', 'font-size': 11 };
  const captionBox = (index: number): Box => ({
    x: MARGIN,
    y: MARGIN + index * LINE,
    width: width - 2 * MARGIN,
    height: LINE,
  });
  return tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', ...size, viewBox: `0 0 ${width} ${size.height}`, role: 'img', ...font },
    [
      tag('title', {}, [sentenceText(title)]),
      tag('rect', { ...size, fill: INK.canvas }),
      tag('rect', { width, height: head, fill: INK.panel, stroke: INK.line }),
      ...caption.map((text, index) => line(text, captionBox(index), index === 0 ? INK.text : INK.muted)),
      tag('svg', { y: head, width, height, viewBox: `0 ${top} ${width} ${height}` }, drawing),
    ],
  ).xml;
}
