import { quote } from '@acs/model';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCan } from '#shared/me.ts';
import { Written } from '#ui/opinion.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { Card } from '../card.tsx';
import { Definition, Yaml } from '../definition.tsx';
import { OF_FILES, type RuleDetail } from '../queries.ts';
import { History } from './history.tsx';
import { Matches } from './matches.tsx';
import { RuleHeader } from './rule-header.tsx';

/** Why it does not apply, or cannot be changed here. */
function Standing({ of }: { readonly of: RuleDetail }): ReactNode {
  const mayDetect = useCan('detect');
  if (of.isOverridden)
    return (
      <p>
        This rule does not apply, since{' '}
        <Link to="/rules/$tenant/$id" params={{ tenant: OF_FILES, id: of.rule.id }} className="link">
          a rule from a file
        </Link>{' '}
        has taken its id. A duplicate under another id would.
      </p>
    );
  if (of.state === 'deleted') return null;
  if (of.isBroken)
    return (
      <div role="alert" className="text-deny">
        This release refuses the rule, so it finds nothing until it is mended.
        <Written text={of.problems.map(({ key, message }) => `${key || 'rule'}: ${message}`).join('\n')} />
      </div>
    );
  if (of.tenant === OF_FILES)
    return <p className="text-muted">This rule applies in every tenant, and is changed in its file.</p>;
  return (
    mayDetect &&
    of.isLocked && (
      <p className="text-muted">Only an admin may change it, since it is critical and someone else has worked on it.</p>
    )
  );
}

export function RuleView({ of }: { readonly of: RuleDetail }): ReactNode {
  const { title, description, tags = [] } = of.rule;
  usePageTitle(['Rule ', quote(title)]);
  return (
    <>
      <RuleHeader of={of} />
      <div className="relative flex-1 overflow-y-auto p-4">
        <div className="mx-auto max-w-7xl space-y-3">
          <Standing of={of} />
          <div className="grid items-start gap-3 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
            <div className="min-w-0 space-y-3">
              <Card title="Definition">
                <Definition rule={of.rule} />
                {description && <Written text={description.trim()} className="mt-3 border-t pt-2" />}
                {tags.length > 0 && (
                  <ul aria-label="Tags" className="mt-3 flex flex-wrap gap-1.5 text-sm">
                    {tags.map((tag, at) => (
                      <li key={at} className="flex min-w-0">
                        <Link
                          to="/rules"
                          search={{ text: tag }}
                          className="flex min-w-0 rounded border px-1.5 py-0.5 hover:bg-hover"
                        >
                          <Untrusted value={tag} />
                        </Link>
                      </li>
                    ))}
                  </ul>
                )}
                <Yaml text={of.yaml} />
              </Card>
              {!of.isOverridden && <Matches of={of} />}
            </div>
            <History of={of} />
          </div>
        </div>
      </div>
    </>
  );
}
