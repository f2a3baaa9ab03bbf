import { type ReactNode, useId } from 'react';

interface CardProps {
  readonly title: string;
  /** On the title's line, at its end. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

export function Card({ title, aside, children }: CardProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="@container min-w-0 rounded-lg border bg-panel p-3">
      <div className="mb-2 flex flex-wrap items-center gap-2">
        <h2 id={id} className="mr-auto font-semibold">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
