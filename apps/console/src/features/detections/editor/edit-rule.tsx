import { quote } from '@acs/model';
import { Navigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { usePageTitle } from '#ui/use-page-title.ts';
import { addressOf, type RuleDetail } from '../queries.ts';
import { useRights } from '../rule-state.tsx';
import { Editor } from './editor.tsx';

export function EditRule({ of }: { readonly of: RuleDetail }): ReactNode {
  usePageTitle(['Edit ', quote(of.rule.title)]);
  const at = addressOf(of);
  if (!useRights(of).mayEdit) return <Navigate replace to="/rules/$tenant/$id" params={at} />;
  return <Editor of={of} start={{ name: [at], rule: of.rule, tenant: of.tenant, version: of.version }} />;
}
