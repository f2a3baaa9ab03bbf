import { expect, it } from 'vitest';
import { cutOf, originOf } from './names.ts';

it.each([
  ['mcp__github_enterprise_cloud__create_review', 2, 'cloud__create_review'],
  ['https://files.example.com/Shared Documents/2026/inv-3.pdf', 27, 'ments/2026/inv-3.pdf'],
  ['https://files.example.com/inv-3.pdf', 27, '-3.pdf'],
  ['https://files.example.com.evil.test', 2, 'xample.com.evil.test'],
  ['Quarterly invoice no 3.pdf', 2, 'nvoice no 3.pdf'],
  ['The recipient is outside the company.', 2, ''],
  ['sha256:0123456789abcdef0123', 2, ''],
  ['email.send', 2, ''],
])('%j keeps %i characters at its start, and then %j', (value, start, end) => {
  expect(cutOf(value)).toEqual({ start, end });
});

it('does not take a user name for the host', () => {
  expect(originOf('https://good.example@evil.test/a')).toBe('https://good.example@evil.test');
});
