import { History as Back } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '#ui/button.tsx';
import { Confirm } from '#ui/confirm.tsx';
import { Author } from '../author.tsx';
import { Card } from '../card.tsx';
import { changedKeys, Definition, Differences } from '../definition.tsx';
import { type RuleDetail, type RuleVersion, useRuleChange } from '../queries.ts';
import { useRights } from '../rule-state.tsx';

const SHOWN = 10;

function whatOf({ state, rule, by }: RuleVersion, before: RuleVersion | undefined): string {
  if (!before) return 'file' in by ? 'Read from its file' : `Created and turned ${state}`;
  if (state === 'deleted') return 'file' in by ? 'Taken out of the files' : 'Deleted';
  if (before.state === 'deleted') return `Brought back and turned ${state}`;
  if (state === before.state) return 'Changed';
  return `${changedKeys(before.rule, rule).length > 0 ? 'Changed and turned' : 'Turned'} ${state}`;
}

export function History({ of }: { readonly of: RuleDetail }): ReactNode {
  const { mayEdit } = useRights(of);
  const change = useRuleChange(of);
  const [shown, setShown] = useState(SHOWN);
  const [restoring, setRestoring] = useState<RuleVersion>();
  function close(): void {
    change.reset();
    setRestoring(undefined);
  }
  return (
    <Card title="History">
      <ol aria-label="Versions, newest first" className="divide-y">
        {of.history.slice(0, shown).map((each, at) => {
          const before = of.history[at + 1];
          return (
            <li key={each.version} className="space-y-1 py-2 first:pt-0 last:pb-0">
              <div className="flex items-start gap-2">
                <div className="min-w-0 flex-1">
                  <span className="font-medium">{whatOf(each, before)}</span>{' '}
                  <span className="text-muted text-sm">version {each.version}</span>
                  <Author of={each} />
                </div>
                {mayEdit && changedKeys(each.rule, of.rule).length > 0 && (
                  <Button
                    size="sm"
                    icon={Back}
                    aria-label={`Restore version ${each.version}`}
                    onClick={() => setRestoring(each)}
                  >
                    Restore
                  </Button>
                )}
              </div>
              {before ? (
                <Differences from={before.rule} to={each.rule} />
              ) : (
                at > 0 && changedKeys(each.rule, of.rule).length > 0 && <Definition rule={each.rule} />
              )}
            </li>
          );
        })}
      </ol>
      {of.history.length > shown && (
        <Button size="sm" className="mt-2" onClick={() => setShown(shown + 5 * SHOWN)}>
          Show earlier versions ({of.history.length - shown})
        </Button>
      )}
      {restoring && (
        <Confirm
          title={`Restore version ${restoring.version}?`}
          action="Restore"
          call={change}
          onConfirm={() => change.mutate({ restore: restoring.version }, { onSuccess: close })}
          onClose={close}
        >
          <p>It becomes a new version, with these changes. The rule stays {of.state === 'on' ? 'on' : 'off'}.</p>
          <Differences from={of.rule} to={restoring.rule} />
        </Confirm>
      )}
    </Card>
  );
}
