import { below, type Leaf, leavesOf } from '@acs/text';
import { isCutOff, looksLikeJson, parsed } from './json.ts';
import { argumentsWrapper, isAcsWrapper, isList, resultWrapper, type Tree } from './wrappers.ts';
import type { Written } from './written.ts';

/** Content down to its real leaves. */
export interface Opened {
  readonly leaves: readonly Leaf[];
  readonly isPartial?: true;
  readonly isCut?: true;
  /** It has an image, a sound or other encoded data, which is left out. */
  readonly hasBinary?: true;
}

export interface Shape {
  readonly of: 'arguments' | 'result' | 'message';
  /** An ACS record holds it. */
  readonly isAcs?: boolean;
}

/** Plumbing is left out only where it could say nothing, so that no text hides under its keys. */
const TOKEN = /^(?:[\w|-]{0,80}|[\d.]{1,20}|\{\}|\[\])$/;
const isBase64 = (text: string): boolean => text.length > 80 && !/[^\w+/=]/.test(text);
/** What capture leaves of a secret inside a text. Its digest must not be followed as an id. */
const MARK = /(\[(?:withheld|hidden)(?: \d{1,9})?\])(?::[\da-f]{12})?/g;
const LEFT_OUT = /^(?:\[(?:withheld|hidden)(?: \d{1,9})?\](?: \d+ bytes)?|\[REDACTED\]|__REDACTED__|<elided>)$/;
/** Mastra's summary of a call and of its result. */
const SUMMARY = /^\[tool(?:-result)?: [\w-]{1,80}\]$/;

const LONGEST_KEY = 256;

function treeOfLeaves(leaves: Iterable<Leaf>): Tree {
  const root: Tree = { texts: [], members: new Map() };
  for (const { path, text } of leaves) {
    let tree = root;
    for (const key of path) {
      const next = tree.members.get(key) ?? { texts: [], members: new Map() };
      tree.members.set(key, next);
      tree = next;
    }
    tree.texts.push(text);
  }
  return root;
}

function unwrapped(root: Tree, { of, isAcs }: Shape): Pick<Opened, 'leaves' | 'hasBinary'> {
  const leaves: Leaf[] = [];
  let hasBinary: true | undefined;
  type Path = readonly string[];
  const wrapperOf = of === 'arguments' ? argumentsWrapper : resultWrapper;
  /** Every leaf repeats its path, so a long key is given once, as a text. */
  function into(path: Path, key: string): Path {
    if (key.length <= LONGEST_KEY) return below(path, key);
    leaves.push({ path: below(path, '…'), text: key });
    return below(path, '…');
  }
  function plain({ texts, members }: Tree, path: Path, isPlumbing: boolean = false): void {
    for (const text of texts) {
      if (isPlumbing && isBase64(text)) hasBinary = true;
      else if (!(isPlumbing && TOKEN.test(text))) leaves.push({ path, text });
    }
    for (const [key, each] of members) plain(each, into(path, key), isPlumbing);
  }
  function acs(tree: Tree, path: Path, isStrict: boolean): void {
    const isWrapper = isAcsWrapper(tree, isStrict);
    for (const text of tree.texts) leaves.push({ path, text });
    for (const [key, each] of tree.members)
      if (!isWrapper) plain(each, into(path, key));
      else if (key === 'value') (of === 'arguments' ? plain : carried)(each, path);
      else if (key !== 'provenance') plain(each, into(path, key), key === 'type');
  }
  function carried(tree: Tree, path: Path, isItem: boolean = false): void {
    const wrapper = wrapperOf(tree, isItem);
    const isBlocks = !wrapper && isList(tree) && [...tree.members.values()].every((each) => wrapperOf(each, true));
    for (const text of tree.texts) leaves.push({ path, text });
    for (const [key, each] of tree.members) {
      if (isBlocks) carried(each, tree.members.size === 1 ? path : into(path, key), true);
      else if (!wrapper?.holds.includes(key)) plain(each, into(path, key), wrapper?.plumbing.includes(key));
      else if (of !== 'arguments' || !/^(?:\{\}|\[\])$/.test(each.texts.join())) carried(each, path);
    }
  }
  const isItems = isList(root) && [...root.members.values()].some((each) => isAcsWrapper(each, false));
  if (!isAcs) carried(root, []);
  else if (of === 'arguments' || isItems) {
    for (const text of root.texts) leaves.push({ path: [], text });
    for (const [key, each] of root.members)
      acs(each, isItems && root.members.size === 1 ? [] : into([], key), of === 'arguments');
  } else if (isAcsWrapper(root, true)) acs(root, [], true);
  else carried(root, []);
  return { leaves, hasBinary };
}

/** Opens JSON in strings and takes off what only carries the content. Broken JSON and Python's reprs stay text. */
export function opened(content: Written & Pick<Opened, 'isCut' | 'hasBinary'>, shape: Shape): Opened {
  let { isPartial, isCut } = content;
  const quoted = shape.of !== 'message' && content.text.startsWith('"') ? parsed(content.text) : undefined;
  const all = [...leavesOf({ path: [], text: typeof quoted === 'string' ? quoted : content.text })];
  const inner = all.some(({ path }) => path.length > 0) ? unwrapped(treeOfLeaves(all), shape) : null;
  const hasBinary = content.hasBinary ?? inner?.hasBinary;
  const leaves: Leaf[] = [];
  for (const leaf of inner?.leaves ?? all) {
    const text = leaf.text.replace(MARK, '$1');
    const isLeftOut = LEFT_OUT.test(text);
    if (isLeftOut || text.search(MARK) !== -1) isPartial = true;
    if (looksLikeJson(text) && isCutOff(text)) isCut = true;
    if (isLeftOut || (leaf.path.length === 0 && (text === '' || SUMMARY.test(text)))) continue;
    if (!(isPartial && text === '{}')) leaves.push(text === leaf.text ? leaf : { path: leaf.path, text });
  }
  return { leaves, ...(isPartial && { isPartial }), ...(isCut && { isCut }), ...(hasBinary && { hasBinary }) };
}
