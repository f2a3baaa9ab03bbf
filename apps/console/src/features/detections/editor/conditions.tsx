import { Plus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useCan } from '#shared/me.ts';
import { KEY_WORDS, LOGIC_KEYS, PATTERN_KEYS, type RuleKey } from '../keys.ts';
import { fieldId, RuleField, type RuleFieldProps } from './rule-field.tsx';
import type { Texts } from './texts.ts';

const CONDITIONS: readonly RuleKey[] = LOGIC_KEYS.filter((key) => key !== 'step');
const REACHING: readonly RuleKey[] = ['after', 'notAfter', 'count'];
/** These refine another condition, and are offered once it is there. */
const REFINES: Partial<Record<RuleKey, readonly RuleKey[]>> = {
  distinct: ['count', 'after'],
  same: REACHING,
  within: REACHING,
};

interface ConditionsProps {
  readonly texts: Texts;
  readonly propsOf: (name: RuleKey) => RuleFieldProps;
}

export function Conditions({ texts, propsOf }: ConditionsProps): ReactNode {
  // A field that has been emptied stays until it is removed.
  const [kept, setKept] = useState<readonly RuleKey[]>([]);
  const more = useRef<HTMLDetailsElement>(null);
  const mayReveal = useCan('reveal');
  const shown = CONDITIONS.filter((key) => texts[key] !== '' || kept.includes(key));
  const offered = CONDITIONS.filter(
    (key) =>
      !shown.includes(key) &&
      (mayReveal || !PATTERN_KEYS.includes(key)) &&
      (REFINES[key]?.some((each) => shown.includes(each)) ?? true),
  );
  const keep = (key: RuleKey): void => setKept((keys) => (keys.includes(key) ? keys : [...keys, key]));

  function add(key: RuleKey): void {
    flushSync(() => keep(key));
    if (more.current) more.current.open = false;
    document.getElementById(fieldId(key))?.focus();
  }

  const field = (key: RuleKey): ReactNode => {
    const { onChange, ...props } = propsOf(key);
    function change(text: string): void {
      keep(key);
      onChange(text);
    }
    function remove(): void {
      flushSync(() => {
        setKept(kept.filter((each) => each !== key));
        onChange('');
      });
      more.current?.querySelector('summary')?.focus();
    }
    return <RuleField key={key} {...props} onChange={change} onRemove={remove} />;
  };
  return (
    <>
      {shown.map(field)}
      {offered.length > 0 && (
        <details ref={more} className="pt-1">
          <summary className="w-fit rounded text-focus">
            Add a condition <span className="text-muted text-sm">on order, cause, number or content</span>
          </summary>
          <ul className="mt-1">
            {offered.map((key) => (
              <li key={key}>
                <button
                  type="button"
                  onClick={() => add(key)}
                  className="flex w-full items-baseline gap-2 rounded px-1.5 py-1 text-left text-sm hover:bg-hover"
                >
                  <Plus aria-hidden size={12} className="shrink-0 translate-y-0.5 text-focus" />
                  <span className="w-18 shrink-0 font-medium">{KEY_WORDS[key].label}</span>{' '}
                  <span className="text-muted">{KEY_WORDS[key].meaning}</span>
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
