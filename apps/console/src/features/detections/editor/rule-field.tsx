import { type RuleProblem, SEVERITIES } from '@acs/model';
import { isOfStep, QUERY_FIELDS, whyUnseen, writeValue } from '@acs/query';
import { SEVERITY_WORDS } from '@acs/view';
import { clsx } from 'clsx';
import { X } from 'lucide-react';
import type { ChangeEvent, KeyboardEvent, ReactNode } from 'react';
import { QueryInput } from '#shared/query-input.tsx';
import { Button } from '#ui/button.tsx';
import { INPUT, TEXTAREA } from '#ui/input.ts';
import { Written } from '#ui/opinion.tsx';
import { KEY_WORDS, LOGIC_KEYS, PATTERN_KEYS, QUERY_KEYS, type RuleKey } from '../keys.ts';
import { revealed } from './texts.ts';

const allows = (field: string, value?: string): boolean => whyUnseen(field, value) === null;
const STEP_FIELDS = Object.keys(QUERY_FIELDS).filter((name) => isOfStep(name) && allows(name) && name !== 'severity');
const CHOICES: Partial<Record<RuleKey, readonly (readonly string[])[]>> = {
  severity: SEVERITIES.map((each) => [each, SEVERITY_WORDS[each]]),
  distinct: [['', 'Choose a field'], ...STEP_FIELDS.map((each) => [each, each])],
};

export const fieldId = (name: string): string => `rule-${name}`;

export interface RuleFieldProps {
  readonly name: RuleKey;
  readonly text: string;
  readonly problem?: RuleProblem;
  /** Whose values are offered. */
  readonly tenant: string;
  readonly onChange: (text: string) => void;
  readonly onEnter: () => void;
  readonly onRemove?: () => void;
}

function Control({ name, text, problem, tenant, onChange, onEnter }: RuleFieldProps): ReactNode {
  const id = fieldId(name);
  const { example } = KEY_WORDS[name];
  const placeholder = example && `Such as ${example}`;
  const common = { id, 'aria-invalid': problem !== undefined, 'aria-describedby': `${id}-note` };
  if (QUERY_KEYS.includes(name)) {
    const { start, end } = problem ?? {};
    return (
      <QueryInput
        {...common}
        wraps
        text={text}
        placeholder={placeholder}
        context={{ among: { q: `tenant:${writeValue(tenant)}` }, ofStep: name !== 'session', allows }}
        wrong={start === undefined || end === undefined ? undefined : { start, end }}
        className="border-line-strong"
        onType={onChange}
        onEnter={onEnter}
      />
    );
  }
  const isLogic = LOGIC_KEYS.includes(name);
  const field = {
    ...common,
    value: text,
    className: clsx(
      name === 'description' ? TEXTAREA : INPUT,
      'block aria-invalid:border-deny',
      (isLogic || name === 'id') && 'font-mono text-sm!',
    ),
    onChange: ({ target }: ChangeEvent<HTMLElement & { value: string }>) => onChange(revealed(name, target.value)),
  };
  if (name === 'description') return <textarea {...field} data-untrusted />;
  const choices = CHOICES[name];
  if (choices)
    return (
      <select {...field}>
        {choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    );
  function onKeyDown(event: KeyboardEvent): void {
    if (!isLogic || event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onEnter();
  }
  const line = { ...field, placeholder, onKeyDown, autoComplete: 'off', spellCheck: name === 'title' };
  if (!PATTERN_KEYS.includes(name)) return <input {...line} />;
  return (
    <textarea
      {...line}
      data-untrusted
      rows={1}
      className={`${line.className} field-sizing-content h-auto! break-all py-1.5`}
    />
  );
}

/** One key of a rule. Its meaning gives way to its problem, so that the form keeps still while one types. */
export function RuleField(props: RuleFieldProps): ReactNode {
  const { name, problem, onRemove } = props;
  const id = fieldId(name);
  const { label, meaning } = KEY_WORDS[name];
  return (
    <div className="min-w-0">
      <div className="flex h-6 items-center justify-between">
        <label htmlFor={id} className="font-medium text-sm">
          {label}
        </label>
        {onRemove && (
          <Button variant="ghost" size="sm" icon={X} aria-label={`Remove ${label}`} title="Remove" onClick={onRemove} />
        )}
      </div>
      <Control {...props} />
      <p id={`${id}-note`} className="mt-0.5 text-sm">
        {problem ? (
          <span role="alert" className="text-deny">
            <Written text={problem.message} />
          </span>
        ) : (
          <span className="text-muted">{meaning}</span>
        )}
      </p>
    </div>
  );
}
