import type { Attribute, Attributes, Value } from '@acs/model';
import { withExactNumbers } from './exact-json.ts';

/** The most parts that a dotted key is split into. The deepest that a vocabulary reads has six. */
const KEY_PARTS = 8;

type Tree = Map<string, unknown>;

/** Dotted keys as nested maps. The first value of a key stands. */
export function treeOf(attributes: Attributes, prefix: string = ''): Tree {
  const root: Tree = new Map();
  for (const attribute of attributes) {
    const { key } = attribute;
    if (!key.startsWith(prefix)) continue;
    const parts = key.slice(prefix.length).split('.', KEY_PARTS);
    parts.pop();
    const last = key.slice(parts.reduce((length, part) => length + part.length + 1, prefix.length));
    let level = root;
    for (const part of parts) {
      const known = level.get(part);
      const next: Tree = known instanceof Map ? known : new Map();
      level.set(part, next);
      level = next;
    }
    if (!level.has(last)) level.set(last, givenOf(attribute));
  }
  return root;
}

/** Stands for a value that is there and cannot be seen. */
export const WITHHELD: unique symbol = Symbol('withheld');

/** A trace value that is opened only when it is asked for, so that depth costs nothing. */
class Unopened {
  readonly attributes: Attributes;
  private tree: Tree | undefined;
  constructor(attributes: Attributes) {
    this.attributes = attributes;
  }
  get members(): Tree {
    this.tree ??= treeOf(this.attributes);
    return this.tree;
  }
}

const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

const shallow = (value: Value): unknown =>
  typeof value === 'object' && value !== null && !isList(value) ? new Unopened(value.attributes) : value;

const fromValue = (value: Value): unknown => (isList(value) ? value.map(shallow) : shallow(value));

/** Content as a record holds it, not yet opened. */
export type Given = unknown;

export const givenOf = ({ value, withheld }: Attribute): Given => (withheld ? WITHHELD : fromValue(value));

export interface Texts {
  /** Numbers too. JSON in one is still text. */
  readonly texts: readonly string[];
  /** Nothing of it was withheld. */
  readonly isWhole: boolean;
}

/** Every value at any depth, those under a repeated key included. */
export function textsOf(given: readonly Given[]): Texts {
  const [texts, queue] = [[] as string[], [...given]];
  let isWhole = true;
  for (const next of queue) {
    if (next === WITHHELD) isWhole = false;
    else if (next instanceof Unopened) for (const attribute of next.attributes) queue.push(givenOf(attribute));
    else if (typeof next !== 'object') texts.push(String(next));
    else if (next !== null)
      for (const each of next instanceof Map ? next.values() : Object.values(next)) queue.push(each);
  }
  return { texts, isWhole };
}

/** The members of a key-value list or of dotted keys. `null` for any other value. */
export function entriesOf(given: Given): readonly (readonly [string, Given])[] | null {
  if (given instanceof Unopened) return given.attributes.map((each) => [each.key, givenOf(each)]);
  return given instanceof Map ? [...given] : null;
}

export const isObject = (json: unknown): json is object =>
  typeof json === 'object' && json !== null && !Array.isArray(json);

/** The first of some members that an object has, whether it came as JSON text, a key-value list or dotted keys. */
export function member(json: unknown, ...keys: readonly string[]): unknown {
  if (!isObject(json)) return undefined;
  const tree = json instanceof Unopened ? json.members : json;
  for (const key of keys) {
    const value = tree instanceof Map ? tree.get(key) : (tree as Record<string, unknown>)[key];
    if (value !== undefined && value !== null) return value;
  }
  return undefined;
}

/** A list, members numbered like one, or a lone object. */
export function items(json: unknown): readonly unknown[] {
  if (Array.isArray(json)) return json;
  if (!isObject(json)) return [];
  const tree = json instanceof Unopened ? json.members : json;
  const numbered = tree instanceof Map ? [...(tree as Tree)].filter(([key]) => /^\d{1,9}$/.test(key)) : [];
  return numbered.length === 0 ? [json] : numbered.sort(([a], [b]) => Number(a) - Number(b)).map(([, item]) => item);
}

/** Ids are exact strings, and an empty one is absent. */
export function asName(json: unknown): string | null {
  if (typeof json === 'number' || typeof json === 'bigint') return String(json);
  return typeof json === 'string' && json !== '' ? json : null;
}

/** Not so Python's own way to print a value, nor text that merely starts with a bracket. */
export const looksLikeJson = (text: string): boolean =>
  /^\s*(?:\[[\s[]*(?:["\]]|$)|[\s[]*\{\s*(?:["}]|$))/.test(text.slice(0, 200));

/** `undefined` if it is not JSON. A number that a double would change is text. */
export function parsed(text: string): unknown {
  try {
    const json: unknown = JSON.parse(text);
    const exact = withExactNumbers(text);
    return exact === text ? json : JSON.parse(exact);
  } catch {
    return undefined;
  }
}

/** Whether text that is not JSON stops inside a string or a bracket, as it does after a length limit. */
export function isCutOff(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += Number(character === '\\');
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return inString || depth > 0;
}
