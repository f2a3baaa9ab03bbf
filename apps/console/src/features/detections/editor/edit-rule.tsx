import { quote } from '@acs/model';
import { Navigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { usePageTitle } from '#ui/use-page-title.ts';
import { addressOf, type RuleDetail } from '../queries.ts';
import { useRights } from '../rule-state.tsx';
import { Editor } from './editor.tsx';

export function EditRule({ of }: { readonly of: RuleDetail }): ReactNode {
  usePageTitle(['Edit ', quote(of.rule.title)]);
  const at = addressOf(of);
  // A right that is lost meanwhile must not take away what is being typed. Saving is then refused, with the reason.
  const [isOpen] = useState(useRights(of).mayEdit);
  if (!isOpen) return <Navigate replace to="/rules/$tenant/$id" params={at} />;
  return <Editor of={of} start={{ name: [at], rule: of.rule, tenant: of.tenant, version: of.version }} />;
}
