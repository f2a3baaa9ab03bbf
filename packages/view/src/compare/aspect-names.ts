/** The most telling first. They stand apart from how each is read, since the app's router needs only the names. */
export const ASPECT_NAMES = [
  'finding',
  'guard',
  'verdict',
  'execution',
  'late',
  'input',
  'failure',
  'ask',
  'mode',
  'subagent',
  'skill',
  'agbom',
  'policy',
  'unversioned',
  'rule',
  'tool',
  'toolVersion',
  'capability',
  'skillId',
  'memory',
  'model',
  'agent',
  'error',
  'exit',
  'outcome',
] as const;
export type Aspect = (typeof ASPECT_NAMES)[number];

/** Which rows to list: an aspect lists the pairs that differ on it. */
export const COMPARE_SHOWS = ['folded', 'differences', 'all', ...ASPECT_NAMES] as const;
export type CompareShow = (typeof COMPARE_SHOWS)[number];
