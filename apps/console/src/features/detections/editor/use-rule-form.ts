import type { Rule, RuleProblem } from '@acs/model';
import { useState } from 'react';
import { type Draft, useDraft } from '#lib/use-draft.ts';
import { RULE_KEYS, type RuleKey } from '../keys.ts';
import { OF_FILES, type RuleItem } from '../queries.ts';
import { fieldId } from './rule-field.tsx';
import { idFrom, type Texts, textsOf, type Written, writtenOf } from './texts.ts';
import { type Check, useCheck } from './use-check.ts';

type Field = RuleKey | 'tenant' | 'version';

export interface Start {
  /** Names its draft. */
  readonly name: readonly unknown[];
  readonly rule: Partial<Rule>;
  readonly tenant: string;
  /** The latest, of a rule that exists. */
  readonly version?: number;
}

export interface RuleForm {
  readonly name: Start['name'];
  readonly draft: Draft<Field>;
  readonly texts: Texts;
  readonly written: Written;
  readonly tenant: string;
  /** The version on which the editing began. */
  readonly version?: number;
  readonly check: Check;
  readonly set: (fields: Partial<Record<Field, string>>) => void;
  readonly problemOf: (key: RuleKey) => RuleProblem | undefined;
  /** Whether these keys are right. If not, it shows what they lack, and goes to the first that is wrong. */
  readonly insist: (keys: readonly RuleKey[]) => Promise<boolean>;
}

const REQUIRED: readonly RuleKey[] = ['title', 'step', 'id'];

/** The draft holds only what was typed, so it can be laid over a version that someone else saves meanwhile. */
export function useRuleForm(start: Start, others: readonly RuleItem[]): RuleForm {
  const draft = useDraft<Field>('rule', ...start.name);
  const [demanded, setDemanded] = useState<readonly RuleKey[]>([]);
  const { tenant = start.tenant, version = start.version, ...typed } = draft.fields;
  const near = others.filter((each) => each.tenant === tenant || each.tenant === OF_FILES);
  const given = { ...textsOf(start.rule), ...typed };
  const id = typed.id ?? (given.id || idFrom(given.title, new Set(near.map(({ rule }) => rule.id))));
  const texts = { ...given, id };
  // What was not typed in stays as it was written, line breaks and all.
  const untouched = Object.entries(start.rule).filter(([key, value]) => value && !(key in typed));
  const written: Written = { ...writtenOf(texts), ...Object.fromEntries(untouched) };
  const check = useCheck(written);

  function faultOf(key: RuleKey, problems = check.problems): RuleProblem | undefined {
    if (written[key] === undefined) return REQUIRED.includes(key) ? { key, message: 'A rule needs this.' } : undefined;
    const holder = key === 'id' && near.find(({ rule, state }) => rule.id === written.id && state !== 'deleted');
    if (holder)
      return { key, message: `${holder.tenant === OF_FILES ? 'A rule from a file' : 'Another rule'} has this id.` };
    return problems.find((problem) => problem.key === key);
  }

  return {
    ...{ name: start.name, draft, texts, written, tenant, check },
    version: version === undefined ? undefined : Number(version),
    set: (fields) => draft.update({ version: version?.toString(), ...fields }),
    problemOf: (key) => (written[key] !== undefined || demanded.includes(key) ? faultOf(key) : undefined),
    async insist(keys) {
      const problems = await check.now();
      const wrong = RULE_KEYS.find((key) => keys.includes(key) && faultOf(key, problems));
      if (wrong === undefined) return true;
      setDemanded(keys);
      document.getElementById(fieldId(wrong))?.focus();
      return false;
    },
  };
}
