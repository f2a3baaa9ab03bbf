import { words } from '@acs/model';

/** A value as its leaves spell it. A key that repeats has all of its texts. */
export interface Tree {
  readonly texts: string[];
  readonly members: Map<string, Tree>;
}

/** Of an object that only carries content: the members that are the content, and those that say how it is carried. */
export interface Wrapper {
  readonly holds: readonly string[];
  readonly plumbing: readonly string[];
}

const textAt = ({ members }: Tree, key: string): string => members.get(key)?.texts[0] ?? '';
const hasOnly = ({ members }: Tree, keys: readonly string[]): boolean =>
  members.size <= keys.length && [...members.keys()].every((key) => keys.includes(key));

export const isList = ({ members }: Tree): boolean => members.has('0') && members.has(String(members.size - 1));

/** Not `call_id`, which a tool's own record may have. */
const CALL_IDS = words('tool_call_id toolCallId tool_use_id toolUseId');
const REPLY_TYPE = /^(?:tool_call_response|(?:function|custom_tool)_call_output)$/;
const MESSAGE: Wrapper = {
  holds: words('content parts response result output'),
  plumbing: [
    ...CALL_IDS,
    ...words(
      'call_id type role id name toolName status is_error finish_reason metadata additional_kwargs response_metadata',
    ),
  ],
};
const CLASS: Wrapper = { holds: ['kwargs'], plumbing: words('lc type id') };
const BLOCK: Wrapper = { holds: words('text content value json'), plumbing: words('type annotations meta _meta') };
const MEDIA: Wrapper = { holds: [], plumbing: ['data'] };
const MCP: Wrapper = { holds: ['content'], plumbing: words('isError is_error status meta _meta') };
const OUTPUT: Wrapper = { holds: ['output'], plumbing: ['kwargs'] };
const BLOCK_TYPE = /^(?:(?:input_|output_)?text|json|content|error-(?:text|json))$/;

const holdsBlocks = (tree: Tree | undefined): boolean =>
  tree !== undefined && isList(tree) && [...tree.members.values()].every((item) => resultWrapper(item, true));

/** How providers and frameworks wrap what a tool returned. */
export function resultWrapper(tree: Tree, isItem: boolean): Wrapper | null {
  const { members } = tree;
  const type = textAt(tree, 'type');
  const holds = (wrapper: Wrapper): boolean => wrapper.holds.some((key) => members.has(key));
  if (members.has('lc') && holds(CLASS)) return CLASS;
  const isReply = CALL_IDS.some((key) => members.has(key)) || textAt(tree, 'role') === 'tool';
  if ((isReply || REPLY_TYPE.test(type)) && holds(MESSAGE)) return MESSAGE;
  if (holds(BLOCK) && (BLOCK_TYPE.test(type) || (isItem && hasOnly(tree, ['text', 'json'])))) return BLOCK;
  if (isItem && (type === 'image' || type === 'audio') && members.has('data')) return MEDIA;
  if (holdsBlocks(members.get('content'))) return MCP;
  const output = hasOnly(tree, ['output', 'kwargs']) && members.get('output');
  return output && resultWrapper(output, false) ? OUTPUT : null;
}

/** How they wrap what it was given. Below that, the paths are the arguments' own. */
export function argumentsWrapper(tree: Tree): Wrapper | null {
  const { members } = tree;
  if (members.size === 2 && hasOnly(tree, ['args', 'kwargs'])) return { holds: ['args', 'kwargs'], plumbing: [] };
  if (members.has('input_str') && members.has('tags'))
    return {
      holds: [members.get('inputs')?.members.size ? 'inputs' : 'input_str'],
      plumbing: words('tags metadata kwargs inputs'),
    };
  if (textAt(tree, 'role') === 'tool' && members.has('parts')) return MESSAGE;
  return textAt(tree, 'type') === 'tool_call' && members.has('id')
    ? { holds: ['arguments', 'args'], plumbing: words('type id name') }
    : null;
}

/** ACS gives each argument, output and part of a message as a `value` beside its provenance. */
export const isAcsWrapper = (tree: Tree, isStrict: boolean): boolean =>
  (tree.members.has('value') || (tree.members.has('provenance') && tree.members.size === 1)) &&
  (!isStrict || hasOnly(tree, ['value', 'provenance']));
