import { formatCount, plural } from '@acs/text';
import { ROLE_WORDS, stepName } from '@acs/view';
import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSelection } from '#shared/selection.ts';
import { Popover } from '#ui/popover.tsx';
import { SourceName } from '#ui/source-name.tsx';
import { SentenceView } from '#ui/untrusted.tsx';
import type { Side, Stub, StubGroup } from './stub-groups.ts';

const ICONS = { above: ArrowUp, below: ArrowDown } as const;

interface StubButtonProps {
  readonly stub: Stub;
  readonly side: Side;
  readonly onJump?: () => void;
}

function StubButton({ stub: { edge, end }, side, onJump }: StubButtonProps): ReactNode {
  const { select } = useSelection();
  const Icon = ICONS[side];
  return (
    <button
      type="button"
      data-stub={side}
      onClick={() => {
        onJump?.();
        select({ stepId: end.stepId, sessionKey: end.sessionKey });
      }}
      className={clsx(
        'flex shrink-0 flex-col rounded-r border-focus border-l-2 bg-selected px-1.5 py-1 text-left hover:bg-hover',
        edge.basis === 'inferred' && 'border-dashed',
      )}
    >
      <span className="flex items-center gap-1 text-focus">
        <Icon aria-hidden size={11} className="shrink-0" />
        <span className="sr-only">
          Go {side}, {edge.basis}:
        </span>
        {ROLE_WORDS[edge.role]}
      </span>
      <span className="flex w-full items-baseline overflow-hidden whitespace-pre">
        <SentenceView sentence={stepName(end)} />
      </span>
      {edge.source && <SourceName wraps source={edge.source} className="text-muted" />}
    </button>
  );
}

interface StubMenuProps {
  readonly stubs: readonly Stub[];
  readonly side: Side;
  readonly className: string;
  readonly children: ReactNode;
}

function StubMenu({ stubs, side, className, children }: StubMenuProps): ReactNode {
  const name = `${plural(stubs.length, 'linked step')} ${side}`;
  return (
    <Popover kind="dialog" name={name} title={name} face={children} className={className}>
      {(close) => (
        <span className="flex max-h-80 w-64 flex-col gap-1 overflow-y-auto text-xs">
          {stubs.map((stub) => (
            <StubButton key={stub.edge.id} stub={stub} side={side} onJump={close} />
          ))}
        </span>
      )}
    </Popover>
  );
}

interface StubsProps {
  readonly groups: readonly StubGroup[];
}

/** Where the selection's edges leave the view: what each leads to, and a jump there. They stand in the gutter. */
export function Stubs({ groups }: StubsProps): ReactNode {
  return groups.map(
    ({ side, stubs, place }) =>
      place && (
        <div
          key={side}
          className="absolute left-3 flex max-w-31 flex-col gap-1 text-xs"
          style={{ width: place.width, [side === 'above' ? 'top' : 'bottom']: place.offset }}
        >
          {stubs.slice(0, place.count).map((stub) => (
            <StubButton key={stub.edge.id} stub={stub} side={side} />
          ))}
          {stubs.length > place.count && (
            <StubMenu stubs={stubs.slice(place.count)} side={side} className="link rounded bg-canvas px-1.5 text-left">
              {formatCount(stubs.length - place.count)} more {side}
            </StubMenu>
          )}
        </div>
      ),
  );
}

/** Those for which the gutter has no room, as menus for beside the graph. */
export function StubMenus({ groups }: StubsProps): ReactNode {
  return groups.map(({ side, stubs, place }) => {
    const Icon = ICONS[side];
    return (
      !place && (
        <StubMenu
          key={side}
          stubs={stubs}
          side={side}
          className="mr-1 flex h-6 items-center gap-0.5 rounded bg-selected px-1 text-focus hover:bg-hover"
        >
          <Icon aria-hidden size={11} />
          {formatCount(stubs.length)}
          <span className="sr-only"> linked {side}</span>
        </StubMenu>
      )
    );
  });
}
