import { codeOfRule } from '@acs/model';
import { plural } from '@acs/text';
import { useNavigate } from '@tanstack/react-router';
import { CopyPlus, Pencil, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { unwrap } from '#shared/api.ts';
import { SeverityBadge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Confirm } from '#ui/confirm.tsx';
import { Refusal, Written } from '#ui/opinion.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { Crumb } from '../crumb.tsx';
import { addressOf, paramOf, type RuleDetail, ruleApi, useRuleCall, useRuleChange } from '../queries.ts';
import { RuleMarks, StateSwitch, useRights } from '../rule-state.tsx';

function DeleteDialog({ of, onClose }: { readonly of: RuleDetail; readonly onClose: () => void }): ReactNode {
  // The version that was on the page when it was asked for, not one that arrives behind the dialog.
  const [version] = useState(String(of.version));
  const remove = useRuleCall(() => unwrap(ruleApi.$delete({ param: paramOf(addressOf(of)), query: { version } })));
  const confirm = (): void => remove.mutate(undefined, { onSuccess: onClose });
  return (
    <Confirm title="Delete this rule?" action="Delete" call={remove} onConfirm={confirm} onClose={onClose}>
      <Written text={of.rule.title} className="font-semibold" />
      {of.sessions > 0 && <p>Its findings leave {plural(of.sessions, 'session')}.</p>}
      <p>It can be brought back from Deleted, which keeps a tenant's last 200.</p>
    </Confirm>
  );
}

export function RuleHeader({ of }: { readonly of: RuleDetail }): ReactNode {
  const { mayEdit, mayTurn, mayDelete, mayCopy } = useRights(of);
  const change = useRuleChange(of);
  const navigate = useNavigate();
  const [isDeleting, setDeleting] = useState(false);
  const at = addressOf(of);
  const isDeleted = of.state === 'deleted';
  const edit = (): void => void navigate({ to: '/rules/$tenant/$id/edit', params: at });
  const copy = (): void => void navigate({ to: '/rules/new', search: { copy: at.id, tenant: at.tenant } });
  const state = of.state === 'on' ? 'off' : 'on';
  useShortcuts(
    'Rule',
    [
      mayEdit && !isDeleted && { keys: ['e'], label: 'Edit the rule', run: edit },
      mayTurn && { label: `Turn the rule ${state}`, run: () => change.mutate({ state }) },
      mayCopy && { label: 'Duplicate the rule', run: copy },
    ].filter((each) => each !== false),
  );
  return (
    <header className="flex min-h-14 shrink-0 flex-wrap items-center gap-2 border-b bg-panel px-4 py-1.5">
      <div className="min-w-0 flex-1 max-lg:basis-full">
        <div className="flex items-baseline gap-2 font-semibold text-lg">
          <Crumb />
          <h1 className="min-w-0">
            <Written text={of.rule.title} />
          </h1>
        </div>
        <div className="flex flex-wrap items-center gap-x-2 text-muted text-sm">
          <SeverityBadge severity={of.rule.severity} />
          <Untrusted value={codeOfRule(at.id)} />
          <RuleMarks of={of} />
        </div>
        <Refusal error={change.error} />
      </div>
      <span className="mr-2 flex">
        <StateSwitch of={of} change={change} />
      </span>
      {mayEdit && (
        <Button icon={isDeleted ? Undo2 : Pencil} onClick={isDeleted ? () => change.mutate({ state: 'off' }) : edit}>
          {isDeleted ? 'Bring back' : 'Edit'}
        </Button>
      )}
      {mayCopy && (
        <Button icon={CopyPlus} onClick={copy}>
          Duplicate
        </Button>
      )}
      {mayDelete && (
        <Button icon={Trash2} onClick={() => setDeleting(true)}>
          Delete
        </Button>
      )}
      {isDeleting && <DeleteDialog of={of} onClose={() => setDeleting(false)} />}
    </header>
  );
}
