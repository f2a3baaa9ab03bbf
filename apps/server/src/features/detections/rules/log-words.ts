import { isDeepStrictEqual } from 'node:util';
import type { Rule } from '@acs/model';
import { quotedText } from '@acs/text';
import type { RuleVersion } from '../../../engine/rules/kept-rules.ts';

export type Next = Pick<RuleVersion, 'rule' | 'state'>;

/** They decide nothing of what a rule finds. */
const NAMING: readonly string[] = ['id', 'title', 'severity', 'description', 'tags'];

const keysOf = (rule: Rule): (keyof Rule)[] => Object.keys(rule) as (keyof Rule)[];
const textOf = (value: Rule[keyof Rule]): string =>
  value === undefined ? 'nothing' : quotedText({ value: String(value) });

/** All that a rule asks, since the log may be the only place that keeps it. */
export const askedBy = (rule: Rule): string =>
  keysOf(rule)
    .flatMap((key) => (NAMING.includes(key) ? [] : `${key}: ${textOf(rule[key])}`))
    .join(', ');

/** A change, for an auditor who has only the log. Empty if there is none. */
export function changeText(last: Next | undefined, { rule, state }: Next): string {
  const turned = state === 'deleted' ? 'deleted' : `turned ${state}`;
  if (!last || last.state === 'deleted') {
    const made = `${last ? 'brought back' : 'created'} as ${textOf(rule.title)}, of ${rule.severity} severity`;
    return state === 'deleted' ? '' : `${made}, ${turned}, with ${askedBy(rule)}`;
  }
  const changes = keysOf({ ...last.rule, ...rule })
    .filter((key) => !isDeepStrictEqual(last.rule[key], rule[key]))
    .map((key) =>
      key === 'description'
        ? 'changed the description'
        : `changed ${key} from ${textOf(last.rule[key])} to ${textOf(rule[key])}`,
    );
  return [...changes, ...(state === last.state ? [] : [turned])].join('; ');
}
