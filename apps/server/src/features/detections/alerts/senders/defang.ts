import type { Quoted } from '@acs/model';
import { quotedText } from '@acs/text';
import tlds from 'tlds' with { type: 'json' };

const ENDINGS: ReadonlySet<string> = new Set([...tlds, 'xn']);
const DOTTED_NAME = /^(?!www|ftp)[a-z][\w-]*(?:\.[a-z][\w-]*)*$/i;
/** An escaped backslash too: two in a row start a Windows share's address. */
const JOINT = /\\\\|[.:@\u3002\uff0e\uff61\uff1a\uff20](?=[^\s"])/g;

/** Such as `email.send`, but not `shell.run`, which is a host's name too. */
const isNoAddress = (text: string): boolean =>
  DOTTED_NAME.test(text) && !text.match(/(?<=\.)[a-z]+/gi)?.some((ending) => ENDINGS.has(ending.toLowerCase()));

/** A value on one line, in quotes. Mail programs link whatever looks like an address, so its joints get brackets. */
export function defanged(quoted: Quoted): string {
  const text = quotedText(quoted);
  return isNoAddress(quoted.value) ? text : text.replace(JOINT, (joint) => `[${joint.charAt(0)}]`);
}
