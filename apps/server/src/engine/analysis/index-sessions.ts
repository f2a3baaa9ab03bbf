import { hash } from 'node:crypto';
import { auditOf, costRollupOf, healthOf, outlineOf, RULES_VERSION, summarize, termsOf } from '@acs/analysis';
import { DEFAULT_RULE_SETTINGS, type RuleSettings, SEARCH_FIELDS, searchedSteps } from '@acs/model';
import type { Analysis, DirtySession, IndexEntry, Store } from '@acs/store';
import { version } from '../../../../../package.json';
import { toParts } from '../sessions/session-parts.ts';
import { readStoredSession } from './read-session.ts';
import { settingsText } from './rule-settings.ts';

/**
 * A release may change how evidence is decoded or how the index is laid out, so each one rebuilds the index.
 * So does a change to the settings that the rules read, or to the fields that a session is found by.
 */
export function indexVersion(rules: RuleSettings): string {
  const settings = hash('sha256', settingsText(rules) + SEARCH_FIELDS.join());
  return `${version}/${RULES_VERSION}/${settings.slice(0, 12)}`;
}

/**
 * A session waits this many times its last analysis time before the next. A fixed wait would make a long live session
 * cost the square of its length.
 */
const WAIT_FACTOR = 5;

async function analyze(store: Store, { key, id }: DirtySession, settings: RuleSettings): Promise<Analysis> {
  const { session, witnesses } = await readStoredSession(store, 'all', { key, id }, settings);
  const steps = searchedSteps(session);
  return {
    summary: summarize(session),
    outline: outlineOf(session),
    terms: termsOf(session, steps),
    steps,
    health: healthOf(session, witnesses),
    audit: auditOf(session, witnesses),
    cost: costRollupOf(session),
    parts: toParts(session),
  };
}

/** Analyses each session from all of its evidence and stores the results together. */
export async function indexSessions(
  store: Store,
  sessions: readonly DirtySession[],
  now: () => number,
  settings: RuleSettings = DEFAULT_RULE_SETTINGS,
): Promise<void> {
  const entries: IndexEntry[] = [];
  for (const session of sessions) {
    const start = performance.now();
    const analysis = await analyze(store, session, settings);
    entries.push({ session, analysis, notBefore: now() + WAIT_FACTOR * (performance.now() - start) });
  }
  await store.writeIndex(indexVersion(settings), entries);
}
