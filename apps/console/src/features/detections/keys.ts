import type { Rule } from '@acs/model';

export type RuleKey = keyof Rule;

interface KeyWords {
  readonly label: string;
  readonly meaning: string;
  /** What stands before its value when a rule is read as a sentence. */
  readonly lead?: string;
  readonly example?: string;
}

/** In the order in which they are shown. */
export const KEY_WORDS: Readonly<Record<RuleKey, KeyWords>> = {
  title: {
    label: 'Title',
    meaning: 'Names the finding in the queue and in alerts.',
    example: 'Mail after reading outside content',
  },
  severity: { label: 'Severity', meaning: 'Of its findings.' },
  step: {
    label: 'Step',
    meaning: 'The step that gets the finding. One step must meet all of these terms.',
    lead: 'Finds a step that matches',
    example: 'tool:email.* kind:toolCallRequest',
  },
  arguments: {
    label: 'Arguments',
    meaning: "A pattern (RE2) is found in a text of the step's arguments.",
    lead: 'whose arguments hold',
    example: '@(?:gmail|proton)\\.',
  },
  result: {
    label: 'Result',
    meaning: "A pattern (RE2) is found in a text of the step's result.",
    lead: 'whose result holds',
    example: 'BEGIN [A-Z ]*PRIVATE KEY',
  },
  session: {
    label: 'Session',
    meaning: 'Only in sessions that match this search. A subagent and its parents count as one.',
    lead: 'in a session that matches',
    example: 'agent:support-*',
  },
  after: {
    label: 'After',
    meaning: 'An earlier step matches this.',
    lead: 'after a step that matches',
    example: 'origin:retrieved',
  },
  notAfter: {
    label: 'Not after',
    meaning: 'No earlier step matches this, denied ones aside.',
    lead: 'with no earlier step that matches',
    example: 'tool:approval.*',
  },
  causedBy: {
    label: 'Caused by',
    meaning: 'A step that matches this leads to it in the graph. Coming earlier is not enough.',
    lead: 'caused by a step that matches',
    example: 'origin:external',
  },
  count: {
    label: 'Count',
    meaning: 'It takes this many such steps, and the last gets the finding.',
    lead: 'once such steps number',
    example: '3',
  },
  distinct: {
    label: 'Distinct',
    meaning: 'The counted steps differ in this field or, with no count, this step and the earlier one.',
    lead: 'each with a different',
    example: 'tool',
  },
  same: {
    label: 'Same',
    meaning: 'The steps of After, Not after and Count share these fields with this one.',
    lead: 'among steps with the same',
    example: 'source, agent',
  },
  within: {
    label: 'Within',
    meaning: 'How far back After, Not after and Count look.',
    lead: 'looking back',
    example: '60s',
  },
  id: { label: 'Id', meaning: 'Its findings have the code custom.ID. It cannot be changed later.' },
  description: { label: 'Description', meaning: 'What a finding means, and what to do about it.' },
  tags: { label: 'Tags', meaning: 'With commas between them.', example: 'owasp.asi01, mail' },
};

export const RULE_KEYS = Object.keys(KEY_WORDS) as readonly RuleKey[];

/** Those that decide what a rule finds. */
export const LOGIC_KEYS: readonly RuleKey[] = RULE_KEYS.filter((key) => KEY_WORDS[key].lead);
export const QUERY_KEYS: readonly RuleKey[] = ['step', 'session', 'after', 'notAfter', 'causedBy'];
export const PATTERN_KEYS: readonly RuleKey[] = ['arguments', 'result'];

export const textOf = (value: Rule[RuleKey]): string =>
  typeof value === 'object' ? value.join(', ') : String(value ?? '');
