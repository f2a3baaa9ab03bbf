import { stepIdOf } from '@acs/analysis';
import { quote } from '@acs/model';
import { sessionKey } from '@acs/store';
import { alertsSchema } from '../../../../../platform/config/alerts.ts';
import { senderFor } from '../sender.ts';

export const ORIGIN = 'https://acs.example.com';
export const AT = Date.UTC(2026, 5, 1, 12);

export const findingAlert = ({ sessionId = 's-1', requestId = 'r-1', finding = {}, ...rest } = {}) => ({
  ...{ type: 'finding', activity: 'create', uid: 'f1', at: AT, tenant: 'emea', tags: [] },
  ...{ sessionId, sessionKey: sessionKey('emea', sessionId), agent: quote('support-bot') },
  finding: {
    ...{ code: 'executed_after_deny', severity: 'critical', title: 'Ran after deny' },
    stepId: stepIdOf(sessionId, requestId),
    sentence: [quote('email.send'), ' was denied, and a result reports success.'],
    ...finding,
  },
  step: { requestId, kind: quote('toolCallRequest'), tool: quote('email.send'), startMs: AT - 60_000 },
  ...rest,
});

/** With the text wherever a trace or a rule has a say. */
export const hostileAlert = (text) =>
  findingAlert({
    ...{ sessionId: text, requestId: text, agent: quote(text), tags: Array(9).fill(text) },
    finding: { code: 'custom.odd-one', title: text, sentence: [quote(text), ' came after ', quote(text), '.'] },
  });

export const OTHER_ALERTS = [
  ...['create', 'close'].map((activity) => ({
    ...{ type: 'silence', activity, uid: 's1', at: AT, tenant: 'emea' },
    ...{ sender: { kind: 'token', name: 'guardians' }, silentForMs: 900_000, lastHeardAt: AT - 930_000 },
  })),
  { type: 'summary', uid: 'm1', at: AT, count: 1200 },
  { type: 'test', uid: 't1', at: AT },
];

/** One try at a destination that is written as in the configuration. */
export function sendTo(keys, alert = findingAlert(), signal = new AbortController().signal) {
  const [destination] = alertsSchema.parse([{ name: 'soc', ...keys }]);
  return senderFor(destination, () => ORIGIN)('msg_1', alert, signal);
}
