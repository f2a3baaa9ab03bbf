import { randomUUID } from 'node:crypto';
import type { Destination } from '../../../../platform/config/alerts.ts';
import type { Send } from '../alert.ts';
import { ocsfOf } from './ocsf.ts';
import { isNoPage, jsonOf, post, type Receiver } from './post.ts';

const code = (...codes: readonly number[]): RegExp => new RegExp(`"code"\\s*:\\s*(?:${codes.join('|')})\\b`);

/** By the collector's own status codes. */
const CURES: readonly (readonly [RegExp, string])[] = [
  [code(1, 22), 'The token is disabled.'],
  [code(2, 3, 4, 21), 'It does not know the token. Check `secret`.'],
  [code(7), 'The token may not write to this index. Check `index`.'],
  [code(9, 18, 19, 20, 23, 26, 27), 'It is busy.'],
];

/** 24 and 25 take the event, and warn of a queue that is filling. */
const TAKEN = code(0, 24, 25);

const SPLUNK: Receiver = {
  name: 'Splunk',
  cureFor: (refusal) => CURES.find(([pattern]) => refusal.says(pattern))?.[1],
  knows: (reply) => (reply.includes('"code"') ? TAKEN.test(reply) : isNoPage(reply)),
};

/** People copy the collector's address with its path or without. */
function eventUrl(given: string): string {
  const url = new URL(given);
  url.pathname = `${url.pathname.replace(/\/(?:services\/collector(?:\/.*)?)?$/, '')}/services/collector/event`;
  return url.href;
}

export function splunkSender(to: Destination & { type: 'splunk' }, origin: () => string): Send {
  // A token with indexer acknowledgement refuses a request that names no channel.
  const headers = { 'x-splunk-request-channel': randomUUID(), ...to.headers, authorization: `Splunk ${to.secret}` };
  const endpoint = { ...to, url: eventUrl(to.url), headers };
  return (id, alert, signal) => {
    const { index, sourcetype } = to;
    const event = {
      time: alert.at / 1000,
      source: 'acs-console',
      sourcetype,
      index,
      event: ocsfOf(alert, origin(), id),
    };
    return post(SPLUNK, endpoint, jsonOf(event), signal);
  };
}
