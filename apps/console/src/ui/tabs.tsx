import { clsx } from 'clsx';
import { type KeyboardEvent, type ReactNode, useId } from 'react';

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

/** The tabs pattern of WAI-ARIA. Radix's would add 9 kB to a session's first load. */
export function Tabs<Id extends string>(props: TabsProps<Id>): ReactNode {
  const { label, tabs, value, onChange, className, barClassName, aside, panelClassName, children } = props;
  const base = useId();
  const choose = (id: Id): void => {
    if (id !== value) onChange(id);
  };
  const move = (event: KeyboardEvent<HTMLElement>, at: number): void => {
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    document.getElementById(base + tab.id)?.focus();
    choose(tab.id);
  };
  return (
    <div className={className}>
      <div className={clsx('flex shrink-0 flex-wrap items-center gap-x-3', barClassName)}>
        <div role="tablist" aria-label={label} className="flex flex-wrap gap-0.5">
          {tabs.map((tab, at) => (
            <button
              key={tab.id}
              id={base + tab.id}
              type="button"
              role="tab"
              aria-selected={tab.id === value}
              aria-controls={base}
              tabIndex={tab.id === value ? 0 : -1}
              onClick={() => choose(tab.id)}
              onKeyDown={(event) => move(event, at)}
              className="h-7 rounded-md px-2.5 text-muted hover:text-text aria-selected:bg-selected aria-selected:text-text"
            >
              {tab.label}
              {tab.count !== undefined && <span className="text-sm tabular-nums"> {tab.count}</span>}
            </button>
          ))}
        </div>
        {aside}
      </div>
      <div
        id={base}
        role="tabpanel"
        aria-labelledby={base + value}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel may scroll and hold nothing else that takes the focus
        tabIndex={0}
        className={clsx('min-w-0', panelClassName)}
      >
        {children}
      </div>
    </div>
  );
}
