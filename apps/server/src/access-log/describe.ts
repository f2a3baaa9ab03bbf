import type { AccessAction, AccessOutcome, Permission } from '@acs/model';
import { plural } from '@acs/view';
import type { Context } from 'hono';
import type { Env } from '../http/route.ts';
import type { Tally } from '../ingest/tally.ts';

const LONGEST_VALUE = 2000;
const MOST_PARAMETERS = 24;

/** What the app asks for on every page. None of it is evidence. */
const BACKGROUND = /^\/(me|live|sources|receiver|demo|views|evidence-links|openapi\.json)$/;
/** The parts of the queue, which are one search. */
const QUEUE = /^\/(sessions|changes|facets|histogram)$/;
/** Parameters that only move a window over the same answer. */
const PAGING = new Set(['cursor', 'limit', 'offset', 'before', 'after']);
/** Parameters that hold a session's key. */
const SESSION_PARAMETERS = ['key', 'a', 'b'];

export const isRead = (c: Context): boolean => c.req.method === 'GET' || c.req.method === 'HEAD';

/** As the OpenAPI file writes it, less the prefix. */
export const pathOf = (route: string): string => route.replace('/api/v1', '').replace(/:(\w+)/g, '{$1}');

const cut = (text: string): string =>
  text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}… (${text.length - LONGEST_VALUE} more)` : text;

/** The route's own come first, so that no padding of the query pushes them out. */
export function parametersOf(own: Record<string, string>, query: Record<string, string>): Record<string, string> {
  const all = [...Object.entries(own), ...Object.entries(query).filter(([name]) => !Object.hasOwn(own, name))];
  const given = all.filter(([, value]) => value !== '');
  // The whole query is kept as one value rather than lose a part of it.
  const kept =
    given.length > MOST_PARAMETERS ? [...Object.entries(own), ['query', String(new URLSearchParams(query))]] : given;
  return Object.fromEntries(kept.map(([name = '', value = '']) => [cut(name), cut(value)]));
}

export const keysIn = (parameters: Record<string, string>): string[] =>
  SESSION_PARAMETERS.flatMap((name) => parameters[name] ?? []);

export const isChange = (c: Context, permission: Permission): boolean =>
  !isRead(c) && ['work', 'import', 'admin'].includes(permission);

export function actionOf(c: Context<Env>, permission: Permission, path: string, isOfSession: boolean): AccessAction {
  if (permission === 'reveal' || permission === 'export') return permission;
  if (isChange(c, permission)) return 'change';
  if (c.res.headers.get('content-disposition')?.startsWith('attachment')) return 'export';
  return isRead(c) && (isOfSession || path.includes('{') || BACKGROUND.test(path)) ? 'view' : 'search';
}

export function outcomeOf(status: number): AccessOutcome {
  if (status < 400) return 'ok';
  if (status === 401 || status === 403) return 'refused';
  return status === 404 ? 'not_found' : 'failed';
}

export const importDetail = ({ records, sessionIds }: Tally): string =>
  `${plural(records, 'new record')} in ${plural(sessionIds.size, 'session')}.`;

/** Reads with the same subject are one access. */
export function subjectOf(path: string, parameters: Record<string, string>, sessions: readonly string[]): unknown {
  if (sessions.length > 0) return sessions;
  if (BACKGROUND.test(path)) return 'background';
  if (QUEUE.test(path)) return ['queue', parameters.q, parameters.from, parameters.to];
  return [path, Object.entries(parameters).filter(([name]) => !PAGING.has(name))];
}
