import { clsx } from 'clsx';
import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

interface TabsProps<Id extends string> {
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly label: string; readonly count?: number }[];
  readonly value: Id;
  readonly onChange: (id: Id) => void;
  readonly className?: string;
  readonly barClassName?: string;
  /** Stands in the bar, after the tabs. */
  readonly aside?: ReactNode;
  readonly panelClassName?: string;
  /** The content of the current tab. */
  readonly children: ReactNode;
}

export function Tabs<Id extends string>(props: TabsProps<Id>): ReactNode {
  const { label, tabs, value, onChange, className, barClassName, aside, panelClassName, children } = props;
  return (
    <Radix.Root value={value} onValueChange={(id) => onChange(id as Id)} className={className}>
      <div className={clsx('flex shrink-0 flex-wrap items-center gap-x-3', barClassName)}>
        <Radix.List aria-label={label} className="flex flex-wrap gap-0.5">
          {tabs.map((tab) => (
            <Radix.Trigger
              key={tab.id}
              value={tab.id}
              className="h-7 rounded-md px-2.5 text-muted hover:text-text aria-selected:bg-selected aria-selected:text-text"
            >
              {tab.label}
              {tab.count !== undefined && <span className="text-sm tabular-nums"> {tab.count}</span>}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {aside}
      </div>
      <Radix.Content value={value} className={clsx('min-w-0', panelClassName)}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
