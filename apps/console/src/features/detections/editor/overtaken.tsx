import type { ReactNode } from 'react';
import { Button } from '#ui/button.tsx';
import { Author } from '../author.tsx';
import { Differences } from '../definition.tsx';
import type { RuleDetail } from '../queries.ts';
import type { RuleForm } from './use-rule-form.ts';

export function Overtaken({ of, form }: { readonly of: RuleDetail; readonly form: RuleForm }): ReactNode {
  const began = of.history.find(({ version }) => version === form.version) ?? of;
  return (
    <section role="alert" className="space-y-1.5 rounded-lg border border-ask bg-panel px-3 py-2">
      <p className="font-semibold">
        This rule was {of.state === 'deleted' ? 'deleted' : 'changed'} while you were editing it
      </p>
      <Author of={of} />
      {of.state !== began.state && of.state !== 'deleted' && <p>It is now {of.state}.</p>}
      <Differences from={began.rule} to={of.rule} />
      {of.isLocked && <p>Only an admin may change it now. To keep your edits, copy them from As YAML.</p>}
      <p className="text-muted text-sm">The form shows that version, with what you typed on top.</p>
      <div className="flex gap-2">
        <Button onClick={() => form.set({ version: String(of.version) })}>Keep my edits</Button>
        <Button onClick={form.draft.discard}>Discard my edits</Button>
      </div>
    </section>
  );
}
