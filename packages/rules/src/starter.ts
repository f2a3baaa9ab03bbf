/// <reference path="./yaml-text.d.ts" />
import type { Rule } from '@acs/model';
import { parse } from 'yaml';
import text from '../starter/rules.yaml?raw';

/** The same file ships beside the command, with the traces that its tests name. */
export const STARTER_RULES: readonly Rule[] = (parse(text) as (Rule & { tests: unknown })[]).map(
  ({ tests: _, ...rule }) => rule,
);
