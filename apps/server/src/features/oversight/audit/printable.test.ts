import { failureEvent, otlpBatch } from '@acs/simulator';
import { expect, test } from 'vitest';
import { call } from '../../../testing/open-session.ts';
import { figuresIn, openAudit } from './testing/open-audit.ts';

const HOSTILE = '\u202e\ud83d\u0000"],<img src=x onerror=ran=1>';

test('hostile values stay apart, open their rows, and are inert in the report', async () => {
  const long = HOSTILE + 'x'.repeat(5000);
  const decided = (id, n) =>
    call({
      request: `${HOSTILE}${n}`,
      service: HOSTILE,
      verdict: 'deny',
      decision: { policies: [{ id, rule: HOSTILE }] },
    });
  const { audit, rows, download } = await openAudit([
    otlpBatch([
      ...[`${long}a`, `${long}b`, HOSTILE, '__proto__', 'null'].map(decided),
      call({ events: [failureEvent({ class: long, posture: 'fail_open' }, 'guardian')] }),
    ]),
  ]);
  const report = await audit();
  expect(report.rules.items.map(({ all }) => all.count)).toEqual([1, 1, 1, 1, 1]);
  for (const figure of figuresIn(report)) expect((await rows({ rows: figure.rows })).total).toBe(figure.count);

  const reply = await download({ seed: '<b>' });
  expect(reply.headers.get('content-disposition')).toBe('attachment; filename="acs-audit.html"');
  const page = await reply.text();
  expect(page).toContain('5 of 6 recorded actions had a verdict (83.3%)');
  expect(page).toContain('\\u{202E}\\u{D83D}\\u{0000}&#34;],&#60;img');
  expect(page).not.toMatch(/<img|<b>|<script|href=|\u202e|(?<!not )enforced/i);
});

test('the page says how many rows it leaves out, and the export holds them', async () => {
  const policies = Array.from({ length: 201 }, (_, n) => ({ id: `p${n}` }));
  const { audit, download } = await openAudit([otlpBatch([call({ verdict: 'allow', decision: { policies } })])]);
  const { rules, decisions } = await audit();
  expect([rules.items.length, rules.total, decisions.all.count]).toEqual([200, 201, 1]);
  expect((await (await download({ format: 'json' })).json()).rules.items).toHaveLength(201);
});
