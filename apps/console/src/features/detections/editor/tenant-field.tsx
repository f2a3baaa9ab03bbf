import { DEMO_TENANT } from '@acs/model';
import { escapeText } from '@acs/text';
import type { ReactNode } from 'react';
import { INPUT } from '#ui/input.ts';
import type { RuleList } from '../queries.ts';
import { fieldId } from './rule-field.tsx';
import type { RuleForm } from './use-rule-form.ts';

/** Nothing for someone who has no choice. */
export function TenantField({ form, list }: { readonly form: RuleForm; readonly list: RuleList }): ReactNode {
  const tenants = [...new Set([form.tenant, ...list.tenants.map(({ name }) => name)])].sort();
  return (
    tenants.length > 1 && (
      <div className="w-36 shrink-0">
        <label htmlFor={fieldId('tenant')} className="block font-medium text-sm/6">
          Tenant
        </label>
        <select
          id={fieldId('tenant')}
          value={form.tenant}
          onChange={({ target }) => form.set({ tenant: target.value })}
          className={`${INPUT} block`}
        >
          {tenants.map((name) => (
            <option key={name} value={name}>
              {name === DEMO_TENANT ? 'The demo' : escapeText(name)}
            </option>
          ))}
        </select>
        <p className="mt-0.5 text-muted text-sm">It applies there alone.</p>
      </div>
    )
  );
}
