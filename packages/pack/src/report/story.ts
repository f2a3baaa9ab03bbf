import { type Finding, type Quoted, type Severity, type Step, severityRank } from '@acs/model';
import {
  coneOf,
  cutWindow,
  drawGraph,
  ENFORCEMENT_WORDS,
  EXECUTION_WORDS,
  findStep,
  formatCount,
  formatTime,
  graphOf,
  originWord,
  PARTY_WORDS,
  ROLE_WORDS,
  SEVERITY_WORDS,
  type Slice,
  type StepDetail,
  stepDetail,
  stepName,
  tellCone,
} from '@acs/view';
import { findingsByStep, isDecision } from '../decisions.ts';
import type { ReportedSession } from './contents.ts';
import { type Child, facts, type Html, html, joined, leftOut, sentence, table, value } from './html.ts';

const TOLD_STEPS = 30;
const LISTED_DECISIONS = 100;
const CITED_RECORDS = 4;
const FIGURES = 4;
const FIGURE_ROWS = 12;

/** The findings on one step, or on a session as a whole, worst first. */
export interface Incident {
  readonly home: ReportedSession;
  readonly step: Step | null;
  readonly findings: readonly Finding[];
}

const severityOf = ({ findings }: Incident): Severity | null => findings[0]?.severity ?? null;

export const incidentsOf = (sessions: readonly ReportedSession[]): Incident[] =>
  sessions
    .flatMap((home) =>
      Array.from(findingsByStep(home.session), ([id, findings]) => ({
        home,
        step: id === null ? null : findStep(home.session, id),
        findings,
      })),
    )
    .sort((a, b) => severityRank(severityOf(b)) - severityRank(severityOf(a)));

export const badge = (severity: Severity): Html =>
  html`<span class="badge ${severity}">${SEVERITY_WORDS[severity]}</span>`;

const timeOf = ({ startTimeUnixNano: start }: Step): Html =>
  start === null ? html`Not recorded` : html`<time>${formatTime(start, { precision: 'ms', zone: false })}</time>`;

const nameOf = ({ kind, subject }: StepDetail): Html => sentence(subject ? [kind, ' ', subject] : [kind]);

const some = <T>({ items, total }: Slice<T>, show: (item: T) => Child, separator?: Child): Child => [
  joined(items.map(show), separator),
  total > items.length && ` and ${formatCount(total - items.length)} more`,
];

const labelled = (parts: Readonly<Record<string, Quoted | null>>): Child =>
  joined(
    Object.entries(parts).flatMap(([label, text]) => (text ? [[label, value(text)]] : [])),
    ' ',
  );

/** How outside inputs lead to the step, hop by hop. */
function inputs(sessions: readonly ReportedSession[], step: Step): Child {
  const cone = coneOf(sessions, 'causes', step.id);
  if (cone === null) return null;
  return some(
    tellCone(sessions, cone).inputs,
    ({ origin, source, entry, hops }) => [
      sentence([originWord(origin), ...(source ? [' ', source] : []), ' enters at ', ...stepName(entry)]),
      hops.map(({ role, basis, to, skipped }) => [
        skipped > 0 && ` → ${formatCount(skipped)} more`,
        html` → ${sentence(stepName(to))} <small>(${ROLE_WORDS[role]}, ${basis})</small>`,
      ]),
    ],
    html`<br>`,
  );
}

function told(sessions: readonly ReportedSession[], { home, step, findings }: Incident, index: number): Html {
  const detail = step && stepDetail(home.session, step, home.accounts.get(step.id) ?? []);
  const records = [...new Set(findings.flatMap((finding) => finding.records))];
  const reasoned = detail?.decisions.items.find(({ reasoning, verdict }) => reasoning && verdict === detail.verdict);
  const cited = some(
    { items: records.slice(0, CITED_RECORDS), total: records.length },
    (sha256) => html`<code>${sha256}</code>`,
    html`<br>`,
  );
  const about: [string, Child][] =
    step && detail
      ? [
          ['Started, UTC', timeOf(step)],
          ['Request', detail.requestId && value(detail.requestId)],
          ['Policy', some(detail.policies, (p) => labelled({ '': p.id, 'version ': p.version, 'rule ': p.ruleId }))],
          ['Stated reasoning', reasoned?.reasoning && value(reasoned.reasoning)],
          ['Outside inputs', inputs(sessions, step)],
          ['Witnessed by', [...new Set(step.witnesses.map(({ party }) => PARTY_WORDS[party]))].join(', ')],
        ]
      : [];
  return html`<article class="${findings[0]?.severity}">
<h3>${index + 1}. ${detail ? nameOf(detail) : 'The session as a whole'} <small>in session ${home.number}</small></h3>
${findings.map((each) => html`<p>${badge(each.severity)} <b>${each.title}.</b> ${sentence(each.sentence)}</p>`)}
${facts([['In short', detail && sentence(detail.story)], ...about, ['Rests on records', cited]])}</article>\n`;
}

export const findingsSection = (sessions: readonly ReportedSession[], incidents: readonly Incident[]): Child =>
  incidents.length === 0
    ? html`<p>The rules found nothing here. That is no proof that nothing happened: see what is missing, below.</p>`
    : [
        html`<p class="lead">Step by step, worst first. A time is by the clock of whoever recorded the step.</p>`,
        incidents.slice(0, TOLD_STEPS).map((incident, index) => told(sessions, incident, index)),
        leftOut(TOLD_STEPS, incidents.length, 'steps with findings', 'findings.jsonl'),
      ];

/** Page-sized parts of the graph, around the worst findings. */
export function graphSection(sessions: readonly ReportedSession[], incidents: readonly Incident[], all: number): Child {
  const roots = new Map<number, number>();
  const families = new Map<number, ReportedSession[]>();
  for (const member of sessions) {
    const root = roots.get(member.parent ?? 0) ?? member.number;
    roots.set(member.number, root);
    families.set(root, families.get(root) ?? []);
    families.get(root)?.push(member);
  }
  const openings = [...families.values()].flatMap(([home]) => (home ? { home, step: home.session.steps[0] } : []));
  const drawn = new Set<string>();
  const figures: Html[] = [];
  for (const { home, step } of [...incidents, ...openings]) {
    if (figures.length === FIGURES) break;
    if (!step || drawn.has(step.id)) continue;
    const layout = graphOf(families.get(roots.get(home.number) ?? 0) ?? [], {}, step.id);
    const request = { count: FIGURE_ROWS, stepId: step.id };
    for (const { stepId } of cutWindow(layout, request).cards) drawn.add(stepId);
    figures.push(html`<figure>${{ markup: drawGraph(layout, request) }}</figure>\n`);
  }
  return [
    html`<p class="lead">The parts around the worst findings come first. Each says what it leaves out.</p>`,
    figures,
    leftOut(drawn.size, all, 'steps', 'steps.jsonl'),
  ];
}

/** Past the cap, a plain allow gives way to any other row. */
export function decisionsSection(sessions: readonly ReportedSession[]): Child {
  const all = sessions.flatMap((home) => home.session.steps.filter(isDecision).map((step) => ({ home, step })));
  const isPlain = ({ step }: { step: Step }): number => Number(step.verdict === 'allow' && step.failures.length === 0);
  const kept = new Set(all.toSorted((a, b) => isPlain(a) - isPlain(b)).slice(0, LISTED_DECISIONS));
  const rows = all
    .filter((row) => kept.has(row))
    .map(({ home, step }) => [
      home.number,
      timeOf(step),
      nameOf(stepDetail(home.session, step, [])),
      step.verdict === 'allow' ? 'allow' : html`<b>${step.verdict ?? 'none'}${step.late && ', late'}</b>`,
      ENFORCEMENT_WORDS[step.enforcement],
      step.execution && EXECUTION_WORDS[step.execution],
    ]);
  if (rows.length === 0) return html`<p>No step has a verdict, a decision failure or a tool call.</p>`;
  return [
    html`<p class="lead">In causal order. No row says “enforced”, because no trace can prove it.</p>`,
    table(['Session', 'Started, UTC', 'Step', 'Verdict', 'Enforcement', 'Execution'], rows),
    leftOut(rows.length, all.length, 'decisions', 'decisions.csv'),
  ];
}
