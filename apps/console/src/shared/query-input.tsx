import { revealQuery, type Span } from '@acs/query';
import { plural } from '@acs/text';
import { clsx } from 'clsx';
import {
  type ChangeEvent,
  type ComponentProps,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type UIEvent,
  useId,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { QueryText } from './query-text.tsx';
import { Option } from './suggestion-option.tsx';
import { type QueryContext, type Suggestion, useSuggestions } from './use-suggestions.ts';

const OVER = 'absolute inset-0 size-full';
const LINE = 'evidence whitespace-pre text-sm/[30px]';
const LINES = 'evidence min-h-[30px] resize-none whitespace-pre-wrap break-all py-1.5 text-sm';

type Box = HTMLInputElement & HTMLTextAreaElement;

type Passed = 'id' | 'placeholder' | 'aria-label' | 'aria-describedby' | 'aria-invalid';

interface QueryInputProps extends Pick<ComponentProps<'input'>, Passed> {
  readonly text: string;
  readonly context: QueryContext;
  /** The place of a problem. */
  readonly wrong?: Span;
  readonly onType: (text: string) => void;
  /** Enter with no suggestion chosen. */
  readonly onEnter?: () => void;
  /** Grows with a long query, which otherwise scrolls. */
  readonly wraps?: boolean;
  readonly className?: string;
  /** Inside the frame, on either side of the text. */
  readonly before?: ReactNode;
  readonly after?: ReactNode;
}

/** A line of the search language, in colour and with completion. */
export function QueryInput(props: QueryInputProps): ReactNode {
  const { text, context, wrong, onType, onEnter, wraps, className, before, after, ...passed } = props;
  const id = useId();
  const input = useRef<Box>(null);
  const [caret, setCaret] = useState<number | null>(null);
  const [active, setActive] = useState(-1);
  const [scrolled, setScrolled] = useState(0);
  const { span, options, more, inStep } = useSuggestions(text, caret, context);
  const open = options.length > 0;
  const Control = wraps ? 'textarea' : 'input';

  function suggestAt(place: number | null): void {
    setCaret(place);
    setActive(-1);
  }

  function accept(option: Suggestion): void {
    const upTo = text.slice(0, span.start) + option.text;
    flushSync(() => onType(upTo + (option.closing ?? '') + text.slice(span.end)));
    input.current?.setSelectionRange(upTo.length, upTo.length);
    suggestAt(/[:(]$/.test(option.text) ? upTo.length : null);
  }

  function enter(): void {
    suggestAt(null);
    onEnter?.();
  }

  function onKeyDown(event: KeyboardEvent<Box>): void {
    const { key, currentTarget } = event;
    const chosen = options[active];
    if (event.nativeEvent.isComposing) return;
    // In a query of several lines the key first moves the caret to the end.
    if (key === 'ArrowDown' && !open && wraps && currentTarget.selectionEnd !== text.length) return;
    if (key === 'ArrowDown' && !open) suggestAt(currentTarget.selectionStart);
    else if (key === 'ArrowDown') setActive((active + 1) % options.length);
    else if (key === 'ArrowUp' && open) setActive((active < 1 ? options.length : active) - 1);
    else if (chosen && (key === 'Enter' || key === 'Tab')) accept(chosen);
    else if (key === 'Enter') enter();
    else if (key === 'Escape' && open) suggestAt(null);
    else if (key === 'Escape') currentTarget.blur();
    else {
      if (/^(Arrow|Home|End)/.test(key)) suggestAt(null);
      return;
    }
    event.preventDefault();
  }

  return (
    <div className="relative">
      <div
        className={clsx(
          'flex min-h-8 items-center gap-2 rounded-md border bg-panel pr-1.5 pl-2.5 -outline-offset-1 has-[[role=combobox]:focus]:outline-2',
          passed['aria-invalid'] ? 'border-deny! outline-deny' : 'outline-focus',
          className,
        )}
      >
        {before}
        <div className="relative min-h-[30px] min-w-0 flex-1">
          <div aria-hidden data-untrusted className={wraps ? LINES : clsx(OVER, LINE)}>
            <div style={{ marginLeft: -scrolled }}>
              <QueryText query={text} wrong={wrong} />
            </div>
          </div>
          <Control
            {...passed}
            ref={input}
            data-untrusted={wraps}
            role="combobox"
            aria-autocomplete="list"
            aria-expanded={open}
            aria-controls={`${id}list`}
            aria-activedescendant={options[active] && `${id}${active}`}
            autoComplete="off"
            spellCheck={false}
            value={text}
            onChange={({ target }: ChangeEvent<Box>) => {
              onType(revealQuery(target.value));
              suggestAt(target.selectionStart);
            }}
            onClick={({ currentTarget }: MouseEvent<Box>) => suggestAt(currentTarget.selectionStart)}
            onBlur={() => suggestAt(null)}
            onScroll={({ currentTarget }: UIEvent<Box>) => setScrolled(currentTarget.scrollLeft)}
            onKeyDown={onKeyDown}
            className={clsx(
              OVER,
              wraps ? LINES : LINE,
              'text-transparent caret-text outline-none selection:bg-focus/25 placeholder:text-muted',
            )}
          />
        </div>
        {after}
      </div>
      <div
        hidden={!open}
        className="absolute top-full mt-1 z-30 w-full max-w-xl rounded-lg border border-line-strong bg-panel shadow-lg"
      >
        {/* The focus stays in the input, which names the active option. */}
        <div
          id={`${id}list`}
          role="listbox"
          aria-label="Suggestions"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          className="max-h-[22rem] overflow-y-auto p-1"
        >
          {options.map((option, index) => (
            <Option key={index} id={`${id}${index}`} option={option} active={index === active} onAccept={accept} />
          ))}
        </div>
        <p className="border-t px-3 py-1.5 text-muted text-sm">
          {more > 0 && `${plural(more, 'more value')}: type to narrow them. `}
          {options.some(({ count }) => count !== undefined)
            ? `Counts are of all sessions${context.among.q ? ' of the tenant' : ' in the time range'}.`
            : `All terms must hold ${inStep ? 'in one step' : 'somewhere in the session'}. Also OR, -term, a,b, "exact text" and *.`}
        </p>
      </div>
    </div>
  );
}
