import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';

/** Fills a column, for content whose layout script must know: a windowed list, whose rows are taller when it is narrow. */
export function Measured({ children }: { readonly children: (width: number) => ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState<number>();
  useLayoutEffect(() => {
    const measure = (): void => setWidth(box.current?.clientWidth);
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} className="flex min-h-0 flex-1 flex-col">
      {width !== undefined && children(width)}
    </div>
  );
}
