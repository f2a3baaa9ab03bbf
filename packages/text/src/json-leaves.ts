/** A value that holds no other, and the keys and places that lead to it. */
export interface Leaf {
  readonly path: readonly string[];
  readonly text: string;
}

/** Deeper values keep the start of their path and their own key, so that the work stays linear. */
const MAX_PATH = 10;
/** Frameworks put JSON in a string in JSON, such as a call's arguments in a message. */
const MAX_NESTING = 3;

export const below = (path: readonly string[], key: string): string[] =>
  path.length < MAX_PATH ? [...path, key] : [...path.slice(0, MAX_PATH - 2), '…', key];

function isStructure(text: string): boolean {
  if (!/^\s*[[{]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** A loop finds where a string ends, since a pattern for a long one can overflow the stack. */
function* tokensOf(json: string): Iterable<string> {
  const start = /\{\s*\}|\[\s*\]|["{}[\]]|[^"{}[\],:\s]+/g;
  const stop = /["\\]/g;
  for (let match = start.exec(json); match; match = start.exec(json)) {
    for (let isOpen = match[0] === '"'; isOpen; ) {
      stop.lastIndex = start.lastIndex;
      isOpen = stop.exec(json)?.[0] === '\\';
      start.lastIndex = stop.lastIndex + Number(isOpen);
    }
    yield json.slice(match.index, start.lastIndex);
  }
}

const unquoted = (token: string): string => (token.includes('\\') ? JSON.parse(token) : token.slice(1, -1));

interface Level {
  readonly path: readonly string[];
  readonly isList: boolean;
  count: number;
  key: string | null;
}

/** Opens JSON text, with its numbers and repeated keys as they were written. Any other text is one leaf, whole. */
export function* leavesOf(leaf: Leaf, nesting: number = 0): Iterable<Leaf> {
  if (nesting === MAX_NESTING || !isStructure(leaf.text)) return yield leaf;
  const open: Level[] = [];
  for (const token of tokensOf(leaf.text)) {
    const level = open.at(-1);
    const text = token.startsWith('"') ? unquoted(token) : token;
    if (token === '}' || token === ']') open.pop();
    else if (level && !level.isList && level.key === null) level.key = text;
    else {
      const path = level ? below(level.path, level.key ?? String(level.count++)) : leaf.path;
      if (level) level.key = null;
      if (token === '{' || token === '[') open.push({ path, isList: token === '[', count: 0, key: null });
      else yield* text === token ? [{ path, text }] : leavesOf({ path, text }, nesting + 1);
    }
  }
}
