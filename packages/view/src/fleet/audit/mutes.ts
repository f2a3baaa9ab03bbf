import { type ListedMute, quote } from '@acs/model';
import { formatCount } from '@acs/text';
import { formatMillis } from '../../words/triage-words.ts';
import type { AuditReport } from './report.ts';
import { type Line, type SheetSection, when } from './sheet.ts';

const WHOLE = 10_000;

const scopeOf = ({ step, session }: ListedMute): Line => [
  ...(step === undefined && session === undefined ? ['Everywhere'] : []),
  ...(step === undefined ? [] : ['On ', quote(step, WHOLE), ' ']),
  ...(session === undefined ? [] : ['In ', quote(session, WHOLE)]),
];

export const mutesSection = ({ mutes }: AuditReport): SheetSection => ({
  title: 'Mutes in force',
  points: when(mutes.length === 0, ['No finding is muted.']),
  table: {
    columns: ['Finding', 'Where', 'Reason and author', 'Ends', 'Findings', 'Sessions'],
    numbers: [4, 5],
    rows: mutes.map((mute) => ({
      cells: [
        [quote(mute.code), mute.coversCritical ? ', critical ones too' : ''],
        scopeOf(mute),
        [quote(mute.reason, WHOLE), ' by ', quote(mute.author.name)],
        [formatMillis(mute.endsAt)],
        [formatCount(mute.findings)],
        [formatCount(mute.sessions)],
      ],
    })),
  },
  notes: when(mutes.length > 0, [
    'These are as they stand now, over all periods and agents. A mute changes no figure of this audit: a muted finding stays in its session, and only leaves its severity and alerts.',
  ]),
});
