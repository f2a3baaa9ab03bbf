import { DEMO_TENANT } from '@acs/model';
import type { TimeRange } from '@acs/query';
import { useNavigate, useRouter } from '@tanstack/react-router';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { acted } from '#lib/act-once.ts';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { unwrap } from '#shared/api.ts';
import { Button } from '#ui/button.tsx';
import { Refusal } from '#ui/opinion.tsx';
import { TenantMark } from '#ui/session-cells.tsx';
import { errorText } from '#ui/states.tsx';
import { Restored } from '#ui/text-field.tsx';
import { Card } from '../card.tsx';
import { Crumb } from '../crumb.tsx';
import { Definition, Yaml } from '../definition.tsx';
import { RULE_KEYS, type RuleKey } from '../keys.ts';
import {
  addressOf,
  paramOf,
  type RuleAddress,
  type RuleDetail,
  type RuleList,
  ruleApi,
  useRuleCall,
} from '../queries.ts';
import { BacktestCard } from './backtest-card.tsx';
import { Conditions } from './conditions.tsx';
import { Overtaken } from './overtaken.tsx';
import { ResultsHint } from './results-hint.tsx';
import { fieldId, RuleField, type RuleFieldProps } from './rule-field.tsx';
import { TenantField } from './tenant-field.tsx';
import { useBacktest } from './use-backtest.ts';
import { type RuleForm, type Start, useRuleForm } from './use-rule-form.ts';

interface EditorProps {
  readonly start: Start;
  /** The backtest's, until another is chosen. */
  readonly range?: TimeRange;
  /** For a rule that exists. */
  readonly of?: RuleDetail;
  /** For a new one: the ids that are taken, and the tenants to choose from. */
  readonly list?: RuleList;
  readonly notice?: (form: RuleForm) => ReactNode;
}

const PANEL = 'space-y-1.5 rounded-lg border bg-panel p-3 pt-2';

export function Editor({ start, range, of, list, notice }: EditorProps): ReactNode {
  const navigate = useNavigate();
  const { history } = useRouter();
  const save = useRuleCall(({ tenant, written, version, state }: RuleForm & { state?: 'off' }) =>
    unwrap(
      ruleApi.$put({ param: paramOf({ tenant, id: String(written.id) }), json: { rule: written, version, state } }),
    ),
  );
  const isChecking = useRef(false);
  const isSaving = save.isPending || save.isSuccess;
  // What is being saved soon shows in the list, and must not be taken for another rule that has its id.
  const [others, setOthers] = useState(list?.items);
  if (!isSaving && others !== list?.items) setOthers(list?.items);
  const form = useRuleForm(start, others ?? []);
  const backtest = useBacktest(form, range);
  const isOvertaken = of !== undefined && form.version !== of.version && !isSaving;

  async function submit(state?: 'off'): Promise<void> {
    if (isSaving || isOvertaken || isChecking.current) return;
    acted();
    isChecking.current = true;
    const isRight = await form.insist(RULE_KEYS);
    isChecking.current = false;
    const onSuccess = ({ tenant, id }: RuleAddress): void =>
      void navigate({ to: '/rules/$tenant/$id', params: { tenant, id }, replace: true });
    if (isRight) form.draft.until(save.mutateAsync({ ...form, state }, { onSuccess }));
  }

  function cancel(): void {
    if (history.canGoBack()) history.back();
    else void navigate(of ? { to: '/rules/$tenant/$id', params: addressOf(of) } : { to: '/rules' });
  }

  const isNew = of === undefined;
  useEffect(() => {
    if (isNew) document.getElementById(fieldId('title'))?.focus();
  }, [isNew]);
  useShortcuts('Rule', [
    { label: 'Run the backtest', run: () => backtest.run() },
    { label: of ? 'Save the rule' : 'Save the rule and turn it on', run: () => submit() },
  ]);
  const propsOf = (name: RuleKey): RuleFieldProps => ({
    name,
    text: form.texts[name],
    problem: form.problemOf(name),
    tenant: form.tenant,
    onChange: (text) => form.set({ [name]: text }),
    onEnter: () => backtest.run(),
  });
  const { plain, error } = form.check;
  return (
    <>
      <header className="flex min-h-14 shrink-0 flex-wrap items-center gap-2 border-b bg-panel px-4 py-1.5">
        <div className="mr-auto flex items-baseline gap-2 font-semibold text-lg">
          <Crumb />
          <h1>{of ? 'Edit the rule' : 'New rule'}</h1>
          <span className="flex min-w-0 self-center font-normal">
            <TenantMark session={form} />
          </span>
        </div>
        <Button onClick={cancel}>Cancel</Button>
        {!of && <Button onClick={() => submit('off')}>Save turned off</Button>}
        <Button variant="primary" disabled={isOvertaken} aria-busy={isSaving} onClick={() => submit()}>
          {of ? 'Save' : 'Save and turn on'}
        </Button>
      </header>
      <div className="relative flex-1 overflow-y-auto p-4">
        <div className="mx-auto grid max-w-7xl items-start gap-3 lg:grid-cols-2">
          <div className="min-w-0 space-y-3">
            {isOvertaken ? <Overtaken of={of} form={form} /> : <Refusal error={save.error} />}
            {notice?.(form)}
            {!of && form.tenant === DEMO_TENANT && (
              <p className="rounded-lg border border-ask bg-panel px-3 py-2">
                This rule is for the demo alone, and is removed with it. To watch real sessions, choose their tenant
                below.
              </p>
            )}
            {!isOvertaken && <Restored draft={form.draft} />}
            <div className={PANEL}>
              <div className="grid grid-cols-[minmax(0,1fr)_9rem] gap-3">
                <RuleField {...propsOf('title')} />
                <RuleField {...propsOf('severity')} />
              </div>
              <RuleField {...propsOf('step')} />
              <ResultsHint form={form} />
              <Conditions texts={form.texts} propsOf={propsOf} />
            </div>
            <div className={PANEL}>
              {list && (
                <div className="flex gap-3 *:first:flex-1">
                  <RuleField {...propsOf('id')} />
                  <TenantField form={form} list={list} />
                </div>
              )}
              <RuleField {...propsOf('description')} />
              <RuleField {...propsOf('tags')} />
            </div>
            <Card title="In words">
              {error && <p className="text-deny">The rule could not be checked. {errorText(error)}</p>}
              {plain ? (
                <>
                  <Definition rule={plain.rule} />
                  <Yaml text={plain.yaml} />
                </>
              ) : (
                <p className="text-muted">Shown, with its YAML, once the rule has a title, a step and no errors.</p>
              )}
            </Card>
          </div>
          <BacktestCard backtest={backtest} />
        </div>
      </div>
    </>
  );
}
