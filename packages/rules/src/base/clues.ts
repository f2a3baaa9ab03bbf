const TOKEN =
  /\\.|\[\^?\]?(?:\\.|\[:\^?\w+:\]|[^\]\\])*\]|\(\?[a-zA-Z-]*\)|\((?:\?P?<\w+>|\?[a-zA-Z-]*:)?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gsu;
/** Escapes that are longer than one character, and a `[:` that may or may not open a named class. */
const UNREAD = /\\[QpPx\d]|-\[:|\[:(?!\^?\w+:\])/;
const LETTER = /^(?:[\w @/:=<>-]|\\[^\w\s])$/;
const REPEAT = /^(?:[*+?]|\{\d)/;
const FLAGS = /^\(\?.*\)$/;
const SHORTEST = 3;

/** Words of which a match must hold one. `['']` says nothing. */
type Clues = readonly string[];

const strength = (clues: Clues): number => Math.min(...clues.map(({ length }) => length));

/** Takes the tokens up to the end of the present group. */
function cluesIn(tokens: string[]): Clues {
  const all: string[] = [];
  let [best, run]: [Clues, string] = [[''], ''];
  const consider = (clues: Clues): void => {
    if (strength(clues) > strength(best)) best = clues;
  };
  for (let token = tokens.shift(); token !== undefined && token !== ')'; token = tokens.shift()) {
    const inner = token.startsWith('(') ? cluesIn(tokens) : [''];
    const isRepeated = REPEAT.test(tokens[0] ?? '');
    if (!isRepeated) consider(inner);
    run = LETTER.test(token) && !isRepeated ? run + token.at(-1) : '';
    consider([run]);
    if (token === '|') {
      all.push(...best);
      best = [''];
    }
  }
  return [...all, ...best];
}

/**
 * For a valid pattern, a search that finds whatever it does and is many times quicker, or `null`. It is only a choice of
 * words, so it cannot backtrack. The library has such a filter, but none for a pattern that ignores case.
 */
export function quickSearch(source: string): RegExp | null {
  const clues = UNREAD.test(source) ? [''] : cluesIn(source.match(TOKEN)?.filter((token) => !FLAGS.test(token)) ?? []);
  if (strength(clues) < SHORTEST) return null;
  return new RegExp([...new Set(clues)].map((clue) => clue.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|'), 'iu');
}
