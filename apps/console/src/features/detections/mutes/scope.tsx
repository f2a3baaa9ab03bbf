import { parseSessionTerms, parseStepTerms, whyUnseen, writeValue } from '@acs/query';
import { type ReactNode, useId } from 'react';
import { useSettled } from '#lib/use-settled.ts';
import { QueryInput } from '#shared/query-input.tsx';
import type { MuteScope } from '../mute-queries.ts';
import { MutePreview } from './mute-preview.tsx';

const TERMS = {
  step: { label: 'On steps that match', none: 'Any step', parse: parseStepTerms },
  session: { label: 'In sessions that match', none: 'Any session', parse: parseSessionTerms },
};
const NAMES = ['step', 'session'] as const;

const allows = (field: string, value?: string): boolean => whyUnseen(field, value) === null;

export const isValid = (scope: MuteScope): boolean => NAMES.every((name) => !TERMS[name].parse(scope[name]).problem);

interface ScopeProps {
  readonly scope: MuteScope;
  readonly isAgentOnly: boolean;
  readonly onChange: (terms: { step?: string; session?: string }) => void;
}

/** A mute's terms, and what they would cover. */
export function Scope({ scope, isAgentOnly, onChange }: ScopeProps): ReactNode {
  const id = useId();
  const typed = JSON.stringify(scope);
  const [settled, catchUp] = useSettled(typed);
  const shown: MuteScope = JSON.parse(settled);
  return (
    <>
      {NAMES.map((name) => {
        const { label, none, parse } = TERMS[name];
        const { problem } = parse(scope[name]);
        return (
          <div key={name}>
            <label htmlFor={id + name} className="text-muted text-sm">
              {label}
            </label>
            <QueryInput
              id={id + name}
              text={scope[name]}
              placeholder={none}
              context={{ among: { q: `tenant:${writeValue(scope.tenant)}` }, ofStep: name === 'step', allows }}
              wrong={problem}
              aria-invalid={problem !== undefined}
              className="border-line-strong"
              onType={(text) => onChange({ [name]: text })}
              onEnter={catchUp}
            />
            {problem && (
              <p role="alert" className="mt-0.5 text-deny text-sm">
                {problem.message}
              </p>
            )}
          </div>
        );
      })}
      {isAgentOnly && (
        <p className="text-muted text-sm">
          Only the agent recorded this step, and its word alone satisfies no mute. Step terms would leave this finding
          as it is.
        </p>
      )}
      <section aria-label="Preview" className="min-h-24 rounded-md border bg-canvas px-2.5 py-2">
        {isValid(shown) ? (
          <MutePreview scope={shown} isStale={typed !== settled} />
        ) : (
          <p className="text-muted">Mend the terms to see what they cover.</p>
        )}
      </section>
    </>
  );
}
