import type { Sentence } from '@acs/model';
import { formatCount, plural, sentenceText } from '@acs/text';
import { CONE_WORDS } from '../focus/query.ts';
import type { GraphLayout } from '../graph/layout.ts';
import { MARGIN } from '../graph/metrics.ts';
import type { Box, GraphWindow } from '../graph/types.ts';
import { cutWindow, type WindowRequest } from '../graph/window.ts';
import { frameLabel, stepName } from '../graph/words.ts';
import { lacksAcs, NOT_GOVERNED } from '../words/run-marks.ts';
import { edgeEnd } from '../words/step-ref.ts';
import { card, DASHES, edge, fold, label, note } from './image-parts.ts';
import { FONT_SIZE, INK, line, rect, tag } from './svg.ts';

const MIN_WIDTH = 720;
const LINE = 16;
const BYPASS_KEY = "A filled band marks a tool that ran, by the agent's own trace, with no ACS call on record.";

function omissions(layout: GraphLayout, { extent, cards, edges }: GraphWindow, omittedSessions: number): string[] {
  const outside = extent.steps - extent.folded - extent.hidden - cards.length;
  const ids = new Set(cards.map(({ stepId }) => stepId));
  const own = layout.links.filter(({ edge: { from, to } }) => ids.has(from) || ids.has(to)).length;
  const undrawn = own - edges.filter(({ from, to }) => ids.has(from.stepId) || ids.has(to.stepId)).length;
  const findings = [...layout.family.marks.keys()].filter((id) => !ids.has(id)).length;
  const bypassed = extent.bypassed - cards.filter(({ marks }) => marks?.includes('bypassed')).length;
  return [
    extent.folded > 0 && `${plural(extent.folded, 'step')} in folds, and the edges among them`,
    extent.hidden > 0 && `${plural(extent.hidden, 'step')} hidden by a filter`,
    outside > 0 && `${plural(outside, 'step')} above or below this part`,
    findings > 0 && `among those, ${plural(findings, 'step')} with findings`,
    bypassed > 0 && `among those, ${plural(bypassed, 'tool call')} that ran without the Guardian`,
    undrawn > 0 && `${plural(undrawn, 'edge')} too long or too many to draw`,
    omittedSessions > 0 && `at least ${plural(omittedSessions, 'subagent session')}`,
    !layout.overlays.bypasses && extent.bypassed > 0 && 'the overlay on tools that ran without the Guardian',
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
  const ungoverned = new Set(layout.family.rows.map(({ member }) => member.session).filter(lacksAcs)).size;
  const caption: Sentence[] = [
    title,
    ...(ungoverned > 0 ? [[`${NOT_GOVERNED}: ${plural(ungoverned, 'session')}.`]] : []),
    [
      `${formatCount(part.cards.length)} of ${plural(part.extent.steps, 'step')} drawn. A verdict is not proof of enforcement.`,
    ],
    ['Solid edges are recorded, dashed are inferred, dotted is order only. Quoted text is from the trace.'],
    ...(part.cards.some(({ strip }) => strip?.type === 'bypass') ? [[BYPASS_KEY]] : []),
    ...(cone ? [[`In blue: ${CONE_WORDS[cone.kind].toLowerCase()} of `, ...stepName(edgeEnd(cone.origin))]] : []),
    ...left.map((text) => [`Left out: ${text}.`]),
  ];
  const width = Math.max(MIN_WIDTH, part.extent.width);
  const head = caption.length * LINE + 2 * MARGIN;
  const top = Math.max(0, part.top - LINE);
  const height = part.bottom - top;
  const drawing = [
    ...part.frames.flatMap((frame) => [
      rect(frame, { fill: 'none', stroke: INK.line, 'stroke-dasharray': frame.inferred ? DASHES : undefined }),
      label(frameLabel(frame), { x: frame.x + 40, y: frame.y }, INK.muted, 'start'),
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
  const font = { 'font-family': 'ui-monospace, Menlo, Consolas, monospace', 'font-size': FONT_SIZE };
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
