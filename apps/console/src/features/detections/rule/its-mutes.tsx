import { codeOfRule } from '@acs/model';
import { plural } from '@acs/text';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { mutesQuery } from '../mute-queries.ts';
import { OF_FILES, type RuleItem } from '../queries.ts';

/** A rule that is on can still alert nobody. */
export function ItsMutes({ of: { tenant, rule } }: { readonly of: RuleItem }): ReactNode {
  const mutes = (useQuery(mutesQuery).data ?? []).filter(
    (mute) => mute.isInForce && mute.code === codeOfRule(rule.id) && [mute.tenant, OF_FILES].includes(tenant),
  );
  const findings = mutes.reduce((sum, mute) => sum + mute.findings, 0);
  return (
    mutes.length > 0 && (
      <p>
        It has{' '}
        <Link to="/rules" search={{ tab: 'mutes' }} className="link">
          {plural(mutes.length, 'mute')} in force
        </Link>
        , on {plural(findings, 'stored finding')}. What a mute covers raises no alert.
      </p>
    )
  );
}
