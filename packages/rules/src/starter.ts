/// <reference path="./yaml-text.d.ts" />
import type { Rule } from '@acs/model';
import { parse } from 'yaml';
import text from '../starter/rules.yaml?raw';

let rules: readonly Rule[] | undefined;

/** Parsed when first asked for, since few commands need it. The same file ships beside the command, with its examples. */
export function starterRules(): readonly Rule[] {
  rules ??= (parse(text) as (Rule & { tests: unknown })[]).map(({ tests: _, ...rule }) => rule);
  return rules;
}
