import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';

interface MeasuredProps<Layout> {
  /** The content is drawn again only when this gives another value. */
  readonly layoutFor: (width: number) => Layout;
  readonly children: (layout: Layout) => ReactNode;
}

/** Fills a column, for content whose layout script must know: a windowed list, whose rows are taller when it is narrow. */
export function Measured<Layout>({ layoutFor, children }: MeasuredProps<Layout>): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [layout, setLayout] = useState<Layout>();
  useLayoutEffect(() => {
    const measure = (): void => setLayout(box.current ? layoutFor(box.current.clientWidth) : undefined);
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    measure();
    return () => observer.disconnect();
  }, [layoutFor]);
  return (
    <div ref={box} className="flex min-h-0 flex-1 flex-col">
      {layout !== undefined && children(layout)}
    </div>
  );
}
