import { hiddenCharacterIn, RULE_ID, type Rule, type RuleProblem, SEVERITIES } from '@acs/model';
import { isOfStep, isQueryField } from '@acs/query';
import { formatCount, HIDDEN, quotedText } from '@acs/text';
import { z } from 'zod';
import { patternOf } from './pattern.ts';
import { sessionTerms, stepTerms } from './terms.ts';

export const RULE_LIMITS = {
  title: 120,
  description: 4000,
  tags: 20,
  pattern: 2000,
  count: 1000,
  same: 3,
  /** Of one rule in one session, and as many again that are muted. */
  findings: 100,
} as const;

const UNITS: Readonly<Record<string, bigint>> = { ms: 1n, s: 1000n, m: 60_000n, h: 3_600_000n, d: 86_400_000n };
const DURATION = /^(\d{1,6}) ?(ms|[smhd])$/;
const DURATIONS = 'Write a duration with its unit, such as 500ms, 60s, 5m, 12h or 7d.';

export function nanosOf(duration: string): bigint {
  const [, amount = '', unit = ''] = DURATION.exec(duration) ?? [];
  return BigInt(amount) * (UNITS[unit] ?? 0n) * 1_000_000n;
}

const text = (wrong = 'It must be text. In YAML, put it in single quotes.'): z.ZodString =>
  z.string({
    error: ({ input }) => (input === undefined ? 'It is missing.' : input === null ? 'It has no value.' : wrong),
  });

const upTo = (length: number): z.ZodString =>
  text().max(length, { error: `It may be ${formatCount(length)} characters long.`, abort: true });

const terms = (parse: typeof sessionTerms): z.ZodString =>
  text('Write search terms as one text, such as tool:email.* kind:toolCallRequest.').superRefine((query, context) => {
    const { message, ...span } = parse(query).problem ?? {};
    if (message) context.addIssue({ code: 'custom', message, params: span });
  });

/** Patterns that are valid, but would not find what their author means. */
const MISWRITTEN: readonly (readonly [RegExp, string])[] = [
  [/^$/, 'It is empty.'],
  [/[\b]/, String.raw`It holds a backspace. In YAML, put a pattern with \b in single quotes.`],
  [/^\/.+\/(?:i|gi|ig)$/s, 'Leave out the slashes around it, and start with (?i) to ignore case.'],
];

const pattern = upTo(RULE_LIMITS.pattern).superRefine((source, context) => {
  const compiled = MISWRITTEN.find(([sign]) => sign.test(source))?.[1] ?? patternOf(source);
  if (typeof compiled === 'string') context.addIssue({ code: 'custom', message: compiled });
});

const field = text().refine(
  (name) => isQueryField(name) && isOfStep(name) && !['severity', 'mute', 'value'].includes(name),
  'Name a field of a step, such as tool, source or capability.',
);

/** One value may stand for a list of one. */
const listOf = (item: z.ZodType<string>, most: number): z.ZodType<string[]> =>
  z.preprocess(
    (given) => (typeof given === 'string' ? [given] : given),
    z.array(item, 'It must be a list.').max(most, `It may hold ${most} entries.`),
  );

const COUNTS = `It must be a whole number from 1 to ${formatCount(RULE_LIMITS.count)}.`;
const UNSEEN = new RegExp(`[${HIDDEN}]`, 'u');

const shape = {
  id: text().regex(RULE_ID, 'Use a-z, 0-9 and -, up to 64 of them, and do not start with -.'),
  title: upTo(RULE_LIMITS.title)
    .trim()
    .min(1, 'It is empty.')
    .refine((title) => !UNSEEN.test(title), 'It must be one line, with no invisible characters.'),
  severity: z.preprocess(
    (given) => (typeof given === 'string' ? given.trim().toLowerCase() : given),
    z.enum(SEVERITIES, `It must be one of ${SEVERITIES.join(', ')}.`),
  ),
  description: upTo(RULE_LIMITS.description)
    .refine((words) => hiddenCharacterIn(words) === undefined, 'It holds a direction override or a tag character.')
    .optional(),
  tags: listOf(
    text().regex(/^[A-Za-z\d][\w.:/-]{0,63}$/, 'A tag is up to 64 letters, digits and . _ : / -.'),
    RULE_LIMITS.tags,
  ).optional(),
  step: terms(stepTerms),
  session: terms(sessionTerms).optional(),
  arguments: pattern.optional(),
  result: pattern.optional(),
  after: terms(stepTerms).optional(),
  notAfter: terms(stepTerms).optional(),
  causedBy: terms(stepTerms).optional(),
  count: z.int(COUNTS).min(1, COUNTS).max(RULE_LIMITS.count, COUNTS).optional(),
  distinct: field.optional(),
  same: listOf(field, RULE_LIMITS.same).optional(),
  within: text(DURATIONS).regex(DURATION, DURATIONS).optional(),
};

const schema = z.object(shape);

const plainName = (key: string): string => key.toLowerCase().replace(/[^a-z]/g, '');

function unknownKey(key: string): RuleProblem {
  const meant = Object.keys(shape).find((each) => plainName(each) === plainName(key));
  const hint = meant ? `Write ${meant}.` : `The keys are ${Object.keys(shape).join(', ')}.`;
  return {
    key: /^[\w-]{1,40}$/.test(key) ? key : quotedText({ value: key.slice(0, 40) }),
    message: `A rule has no such key. ${hint}`,
  };
}

/** A key that would change nothing is a mistake: its author expects something of it. */
function idleKeys(written: Record<string, unknown>): RuleProblem[] {
  const has = (key: string): boolean => written[key] !== undefined;
  const reaches = has('after') || has('notAfter') || has('count');
  const idle = ['same', 'within'].filter((key) => has(key) && !reaches);
  return [
    ...idle.map((key) => ({ key, message: 'It applies to after, notAfter and count, and the rule has none of them.' })),
    ...(has('distinct') && !has('count') && !has('after')
      ? [{ key: 'distinct', message: 'It applies to count or after. Set one of them.' }]
      : []),
  ];
}

type Checked =
  | { readonly rule: Rule; readonly problems?: undefined }
  | { readonly rule?: undefined; readonly problems: readonly RuleProblem[] };

/** Gives the rule in its plain form, or all that is wrong with it. */
export function checkRule(written: unknown): Checked {
  if (typeof written !== 'object' || written === null || Array.isArray(written))
    return { problems: [{ key: '', message: 'A rule is a set of keys: id, title, severity, step and others.' }] };
  const { data, error } = schema.safeParse(written);
  const problems: RuleProblem[] = [
    ...Object.keys(written).flatMap((key) => (Object.hasOwn(shape, key) ? [] : unknownKey(key))),
    ...(error?.issues ?? []).map((issue) => ({
      key: String(issue.path[0]),
      message: issue.message,
      ...(issue.code === 'custom' && issue.params),
    })),
    ...idleKeys(written as Record<string, unknown>),
  ];
  return data && problems.length === 0 ? { rule: data } : { problems };
}
