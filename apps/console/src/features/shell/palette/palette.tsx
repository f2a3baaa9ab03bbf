import {
  BUILT_IN_VIEWS,
  parseQuery,
  parseStepQuery,
  problemText,
  revealQuery,
  typedValues,
  writeValue,
} from '@acs/query';
import { escapeText, plural } from '@acs/text';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Shortcut, ShortcutGroup } from '#lib/use-shortcuts.ts';
import { api, unwrap } from '#shared/api.ts';
import { parseQueueSearch, type QueueSearch } from '#shared/queue-search.ts';
import { resultLink, stepSearch } from '#shared/result-link.ts';
import { useTypedValues } from '#shared/typed-values.ts';
import { Dialog } from '#ui/dialog.tsx';
import { AgentName, Headline, SessionSeverity, TenantMark } from '#ui/session-cells.tsx';
import { errorText } from '#ui/states.tsx';
import { Keys, SectionHeading } from '#ui/text.tsx';

const SESSIONS_SHOWN = 5;
const ITEM = 'flex min-h-8 cursor-pointer items-center gap-2 rounded px-2 aria-selected:bg-selected';

interface PaletteProps {
  readonly groups: readonly ShortcutGroup[];
  readonly onClose: () => void;
}

/** What is no query is one value, such as an id with a bracket in it. */
const asQuery = (typed: string): string => (parseQuery(typed).problem ? writeValue(typed) : typed);

const heading = (title: string): ReactNode => (
  <SectionHeading as="h3" className="px-2 pt-2 pb-1">
    {title}
  </SectionHeading>
);

export function Palette({ groups, onClose }: PaletteProps): ReactNode {
  const navigate = useNavigate();
  const [input, setInput] = useState('');
  const [picked, setPicked] = useState<string>();
  const [chosen, setChosen] = useState<Shortcut['run']>();
  const typed = input.trim();
  const { problem } = parseQuery(typed);
  const values = useTypedValues();
  // An address is sent only once it is chosen, and never in a URL.
  const isPrivate = typedValues(typed, true).length > 0;
  const q = isPrivate ? '' : asQuery(typed);
  const views = useQuery({ queryKey: ['queue', 'views', {}], queryFn: () => unwrap(api.views.$get({ query: {} })) });
  const found = useQuery({
    queryKey: ['palette', q],
    queryFn: ({ signal }) =>
      unwrap(api.sessions.$get({ query: { q, limit: String(SESSIONS_SHOWN) } }, { init: { signal } })),
    enabled: q !== '' && parseQuery(q).problem === undefined,
    gcTime: 0,
  });

  const show = (search: QueueSearch) => () => navigate({ to: '/', search });
  const viewCommands = [...BUILT_IN_VIEWS, ...(views.data?.saved ?? [])].map(
    ({ name, ...search }): Shortcut => ({
      label: escapeText(name),
      run: show(parseQueueSearch(search)),
    }),
  );
  const words = typed.toLowerCase().split(/\s+/);
  const commands = groups
    .toSpliced(-1, 0, { title: 'Views of the queue', shortcuts: viewCommands })
    .map(({ title, shortcuts }, id) => ({
      id,
      title,
      shortcuts: shortcuts.filter(
        ({ label, inPalette = true }) => inPalette && words.every((word) => label.toLowerCase().includes(word)),
      ),
    }))
    .filter(({ shortcuts }) => shortcuts.length > 0);
  const sessions = found.data?.items ?? [];
  const first = commands[0] ? `${commands[0].id} 0` : (sessions[0]?.key ?? 'search');
  const choose = (run: Shortcut['run']) => () => setChosen(() => run);
  function open(to: '/' | '/spread'): void {
    const go = (query: string): void => choose(() => navigate({ to, search: { q: asQuery(query) } }))();
    if (isPrivate) values.digest(typed, go);
    else go(typed);
  }

  return (
    <Dialog
      bare
      wide
      open={chosen === undefined}
      title="Jump to"
      onClose={onClose}
      // A command runs once the focus is back, so that it can move the focus on.
      onClosed={() => {
        if (chosen === undefined) return;
        onClose();
        chosen();
      }}
    >
      <Command
        loop
        label="Jump to"
        shouldFilter={false}
        vimBindings={false}
        value={picked ?? first}
        onValueChange={(value) => setPicked(value === first ? undefined : value)}
        className="flex min-h-0 flex-col"
      >
        <div className="flex shrink-0 items-center gap-2 border-b px-3">
          <Search aria-hidden size={15} className="text-muted" />
          <Command.Input
            data-autofocus
            value={input}
            onValueChange={(value) => {
              setInput(revealQuery(value));
              setPicked(undefined);
              values.reset();
            }}
            placeholder="A command, a view, a query, or the id of a session, request or trace"
            className="h-11 flex-1 outline-none placeholder:text-muted"
          />
        </div>
        <Command.List className="max-h-[26rem] scroll-py-8 overflow-y-auto p-1">
          {commands.map(({ id, title, shortcuts }) => (
            <Command.Group key={id} heading={heading(title)}>
              {shortcuts.map(({ label, keys = [], run }, index) => (
                <Command.Item key={index} value={`${id} ${index}`} onSelect={choose(run)} className={ITEM}>
                  <bdi className="mr-auto truncate">{label}</bdi>
                  <Keys of={keys} />
                </Command.Item>
              ))}
            </Command.Group>
          ))}
          {sessions.length > 0 && (
            <Command.Group heading={heading('Matching sessions')}>
              {sessions.map((session) => (
                <Command.Item
                  key={session.key}
                  value={session.key}
                  onSelect={choose(() => navigate(resultLink(session.key, stepSearch({ q }))))}
                  className={ITEM}
                >
                  <SessionSeverity session={session} />
                  <Headline session={session} />
                  <span className="ml-auto flex max-w-56 shrink-0 gap-2">
                    <TenantMark session={session} />
                    <AgentName session={session} />
                  </span>
                </Command.Item>
              ))}
            </Command.Group>
          )}
          {typed !== '' && (
            <Command.Item value="search" onSelect={() => open('/')} className={ITEM}>
              <span className="shrink-0">Search the sessions for</span>
              <span className="evidence truncate text-sm">{isPrivate ? typed : q}</span>
              <span className="ml-auto shrink-0 text-muted text-sm">
                {found.error ? errorText(found.error) : found.data && plural(found.data.total, 'match', 'matches')}
              </span>
            </Command.Item>
          )}
          {(isPrivate || (typed.includes(':') && parseStepQuery(typed).filter)) && (
            <Command.Item value="spread" onSelect={() => open('/spread')} className={ITEM}>
              <span className="shrink-0">Follow the spread of</span>
              <span className="evidence truncate text-sm">{isPrivate ? typed : q}</span>
            </Command.Item>
          )}
        </Command.List>
        {values.error && (
          <p role="alert" className="border-t px-3 py-1.5 text-deny text-sm">
            {errorText(values.error)}
          </p>
        )}
        {problem && found.data?.total === 0 && (
          <p role="status" className="border-t px-3 py-1.5 text-muted text-sm">
            Read as one value, since it is no query. {problemText(problem)}
          </p>
        )}
      </Command>
    </Dialog>
  );
}
