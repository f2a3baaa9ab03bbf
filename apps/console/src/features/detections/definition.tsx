import type { Rule } from '@acs/model';
import { revealQuery } from '@acs/query';
import { revealText } from '@acs/text';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { QueryText } from '#shared/query-text.tsx';
import { CopyButton } from '#ui/copy-button.tsx';
import { Written } from '#ui/opinion.tsx';
import { Revealed } from '#ui/revealed.tsx';
import { KEY_WORDS, LOGIC_KEYS, QUERY_KEYS, RULE_KEYS, type RuleKey, textOf } from './keys.ts';

const PAIRS = 'grid items-baseline gap-x-3 gap-y-1 @md:grid-cols-[max-content_minmax(0,1fr)]';

function Value({ of, name }: { readonly of: Rule; readonly name: RuleKey }): ReactNode {
  const text = textOf(of[name]);
  if (!QUERY_KEYS.includes(name))
    return <Written text={text} className={clsx(LOGIC_KEYS.includes(name) && 'evidence text-sm')} />;
  return (
    <span data-untrusted className="evidence wrap-anywhere block text-sm">
      <QueryText query={revealQuery(text)} />
    </span>
  );
}

/** What a rule finds, as one sentence. */
export function Definition({ rule }: { readonly rule: Rule }): ReactNode {
  return (
    <dl className={PAIRS}>
      {LOGIC_KEYS.filter((key) => rule[key] !== undefined).map((key) => (
        <div key={key} className="contents">
          <dt title={KEY_WORDS[key].meaning} className="@md:text-right text-muted">
            {KEY_WORDS[key].lead}
          </dt>
          <dd className="min-w-0">
            <Value of={rule} name={key} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export const changedKeys = (from: Rule, to: Rule): RuleKey[] =>
  RULE_KEYS.filter((key) => textOf(from[key]) !== textOf(to[key]));

export function Differences({ from, to }: { readonly from: Rule; readonly to: Rule }): ReactNode {
  const line = (word: string, rule: Rule, key: RuleKey): ReactNode => (
    <span className="flex items-baseline gap-2">
      <span className="w-7 shrink-0 text-muted text-xs">{word}</span>
      <span className="min-w-0">
        {rule[key] === undefined ? <span className="text-muted">not set</span> : <Value of={rule} name={key} />}
      </span>
    </span>
  );
  return (
    <dl className="space-y-1 text-sm">
      {changedKeys(from, to).map((key) => (
        <div key={key} className="flex items-baseline gap-2">
          <dt className="w-18 shrink-0 font-medium">{KEY_WORDS[key].label}</dt>
          <dd className="min-w-0">
            {line('was', from, key)}
            {line('now', to, key)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Yaml({ text }: { readonly text: string }): ReactNode {
  return (
    <details className="mt-3 border-t pt-2">
      <summary className="text-muted text-sm">As YAML, for a rule file</summary>
      <div className="mt-1.5 flex items-start gap-2 rounded-md border bg-canvas py-1.5 pr-1.5 pl-2.5">
        <div data-untrusted className="evidence wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap text-sm">
          <Revealed segments={revealText(text.trimEnd(), { multiline: true })} />
        </div>
        <CopyButton size="sm" text={() => text}>
          Copy
        </CopyButton>
      </div>
    </details>
  );
}
