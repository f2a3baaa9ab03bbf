import type { Mark } from '@acs/view';
import { Link } from '@tanstack/react-router';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useState } from 'react';
import { type HealthSearch, markSearch } from './search.ts';

type MarkLinkProps = Pick<ComponentProps<'a'>, 'className' | 'children' | 'tabIndex' | 'onFocus' | 'aria-label'>;

/** Lists the sessions behind a count. The selected one has `aria-current`. */
export function MarkLink({ mark, ...rest }: MarkLinkProps & { readonly mark: Mark }): ReactNode {
  return (
    <Link
      from="/health"
      to="/health"
      search={(old: HealthSearch) => ({ ...old, ...markSearch(mark) })}
      activeOptions={{ exact: true }}
      preload={false}
      resetScroll={false}
      {...rest}
    />
  );
}

export interface Drawn {
  readonly mark: Mark;
  /** Escaped text. */
  readonly label: string;
  /** The console's own words only. The label by default. */
  readonly tooltip?: string;
  readonly shape: ReactNode;
}

const DIRECTIONS: ReadonlyMap<string, readonly [number, number]> = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The nearest mark in the next column or row, so that every mark can be reached. */
function moveFocus(event: KeyboardEvent<SVGGElement>): void {
  const direction = DIRECTIONS.get(event.key);
  if (!direction || event.altKey) return;
  event.preventDefault();
  const [x, y] = centre(event.target as Element);
  const [nearest] = Array.from(event.currentTarget.querySelectorAll('a'), (link) => {
    const [dx, dy] = [centre(link)[0] - x, centre(link)[1] - y];
    const ahead = dx * direction[0] + dy * direction[1];
    const aside = Math.abs(direction[0] ? dy : dx);
    return { link, ahead, cost: direction[0] ? ahead * 1000 + aside : aside * 1000 + ahead };
  })
    .filter(({ ahead }) => ahead > 0.5)
    .sort((a, b) => a.cost - b.cost);
  nearest?.link.focus();
}

/** A chart's marks as one tab stop, which starts at the last one given. Arrow keys move between them. */
export function Marks({ marks }: { readonly marks: readonly Drawn[] }): ReactNode {
  const [focused, setFocused] = useState(Number.POSITIVE_INFINITY);
  const stop = Math.min(focused, marks.length - 1);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the links inside it
    <g onKeyDown={moveFocus}>
      {marks.map(({ mark, label, tooltip = label, shape }, index) => (
        <MarkLink
          key={JSON.stringify(mark)}
          mark={mark}
          aria-label={label}
          tabIndex={index === stop ? 0 : -1}
          onFocus={() => setFocused(index)}
          className="stroke-panel hover:stroke-text aria-[current]:stroke-2 aria-[current]:stroke-focus"
        >
          <title>{tooltip}</title>
          {shape}
        </MarkLink>
      ))}
    </g>
  );
}

export const percent = (share: number): string => `${share * 100}%`;

export interface Tick {
  /** From 0 to 1 along the axis. */
  readonly share: number;
  readonly label: string;
}

/** Upright grid lines, with their labels below the plot. */
export function Ticks({ ticks, height }: { readonly ticks: readonly Tick[]; readonly height: number }): ReactNode {
  return ticks.map(({ share, label }) => (
    <g key={share}>
      <line x1={percent(share)} x2={percent(share)} y2={height + 3} className="stroke-line" />
      <text x={percent(share)} y={height + 16} textAnchor="middle" className="fill-muted text-xs">
        {label}
      </text>
    </g>
  ));
}

export const TICKS_HEIGHT = 20;
