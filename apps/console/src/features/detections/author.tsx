import type { ReactNode } from 'react';
import { Byline } from '#ui/opinion.tsx';
import type { RuleVersion } from './queries.ts';

export function Author({ of: { by, at } }: { readonly of: RuleVersion }): ReactNode {
  return <Byline by={'file' in by ? { id: by.file, name: by.file } : by} at={at} />;
}
