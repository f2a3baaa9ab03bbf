import { stepIdOf } from '@acs/analysis';
import type { Alert, FindingAlert } from '../alert.ts';

/** Short, and read alike by every chat, mail program and proxy. */
const isPlain = (id: string): boolean => /^[\w.:-]{1,128}$/.test(id);

/** A trace's own ids where they are plain, since a source can be asked for those. Otherwise the console's. */
function stepLink({ tenant, sessionId, sessionKey, finding: { stepId }, step }: FindingAlert): string {
  const query = new URLSearchParams({ tenant, ...(isPlain(sessionId) ? { session: sessionId } : { key: sessionKey }) });
  const request = step?.requestId ?? '';
  if (isPlain(request) && stepIdOf(sessionId, request) === stepId) query.set('request', request);
  else if (stepId !== null) query.set('step', stepId);
  // Mail programs take a sign at the end of a link for punctuation.
  return `/open?${query}`.replace(/[._-]$/, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function linkOf(alert: Alert, origin: string): string {
  if (alert.type === 'finding') return origin + stepLink(alert);
  return alert.type === 'summary' ? `${origin}/` : `${origin}/sources`;
}
