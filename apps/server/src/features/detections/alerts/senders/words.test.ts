import { quote } from '@acs/model';
import { describe, expect, it } from 'vitest';
import { defanged } from './defang.ts';
import { messageOf } from './message.ts';
import { findingAlert, hostileAlert, ORIGIN, OTHER_ALERTS } from './testing/alerts.ts';

describe('a value for people', () => {
  it.each([
    ['email.send', '"email.send"'],
    ['shell.run', '"shell[.]run"'],
    ['evil.COM_x', '"evil[.]COM_x"'],
    ['www.intranet', '"www[.]intranet"'],
    ['a.xn--p1ai', '"a[.]xn--p1ai"'],
    ['see https://evil.example/a.', '"see https[:]//evil[.]example/a."'],
    ['ceo@corp.example', '"ceo[@]corp[.]example"'],
    ['10.1.2.3', '"10[.]1[.]2[.]3"'],
    ['evil。com', '"evil[。]com"'],
    ['\\\\host\\share', '"[\\][\\]host[\\]share"'],
    ['a"\r\nBcc: b\u202e', '"a\\"\\r\\nBcc: b\\u{202E}"'],
  ])('%j is written %s', (value, text) => {
    expect(defanged(quote(value))).toBe(text);
  });
});

describe('a message', () => {
  it('has a headline that says what happened', () => {
    const alerts = [
      ...['create', 'update', 'close'].map((activity) => findingAlert({ activity })),
      hostileAlert('=?utf-8?b?QQ==?='),
      ...OTHER_ALERTS,
    ];
    expect(alerts.map((alert) => messageOf(alert, ORIGIN).headline)).toEqual([
      'Critical: Ran after deny',
      'Now critical: Ran after deny',
      'Cleared: Ran after deny',
      'Critical: Rule odd-one',
      'High: Silent ingest token',
      'Cleared: Silent ingest token',
      '1,200 more alerts',
      'Test alert',
    ]);
  });

  it('does not let a deny pass for a blocked call', () => {
    const finding = { code: 'policy_verdict', title: 'Deny', sentence: [quote('email.send'), ' was denied.'] };
    expect(messageOf(findingAlert({ finding }), ORIGIN).text).toContain(
      '"email.send" was denied. A verdict does not show what the agent then did.',
    );
  });
});
