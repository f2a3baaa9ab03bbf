/** The first and last step of a stretch of the graph. Ids, unlike row numbers, hold while evidence arrives. */
export interface Stretch {
  readonly first: string;
  readonly last: string;
}

interface FoldChange extends Stretch {
  readonly open: boolean;
}

/** How the graph starts out, and what the reader has opened and closed since. In the URL: `all*o.ID.ID*c.ID.ID`. */
export interface FoldState {
  readonly mode: 'auto' | 'all' | 'none';
  readonly changes: readonly FoldChange[];
}

/** Past this many, the oldest change is forgotten. */
const MAX_CHANGES = 32;
const CHANGE = /^([oc])\.([\w-]{1,48})\.([\w-]{1,48})$/;

/** Anything that is not a change is passed over: a damaged link folds differently, but it opens. */
export function parseFolds(text = ''): FoldState {
  const parts = text.split('*');
  const changes = parts.flatMap((part): FoldChange[] => {
    const [, action, first, last] = CHANGE.exec(part) ?? [];
    return first && last ? [{ open: action === 'o', first, last }] : [];
  });
  const [mode] = parts;
  return { mode: mode === 'all' || mode === 'none' ? mode : 'auto', changes: changes.slice(-MAX_CHANGES) };
}

function writeFolds({ mode, changes }: FoldState): string | undefined {
  const parts = changes.slice(-MAX_CHANGES).map(({ open, first, last }) => `${open ? 'o' : 'c'}.${first}.${last}`);
  return (mode === 'auto' ? parts : [mode, ...parts]).join('*') || undefined;
}

export function changeFolds(text: string | undefined, { first, last }: Stretch, open: boolean): string | undefined {
  const { mode, changes } = parseFolds(text);
  const others = changes.filter((change) => change.first !== first || change.last !== last);
  return writeFolds({ mode, changes: [...others, { first, last, open }] });
}
