import type { Sentence } from '@acs/model';
import { codePointHex, quotedText } from '@acs/text';
import type { Box } from '../graph/types.ts';

/** The light theme: an image is printed and pasted into documents. */
export const INK = {
  canvas: '#f6f7f9',
  panel: '#ffffff',
  selected: '#e8effc',
  line: '#c3cad4',
  text: '#1a1f27',
  muted: '#566070',
  edge: '#7a8494',
  focus: '#2457c5',
  deny: '#b42323',
  ask: '#8a5300',
  modify: '#0b6b73',
  failure: '#7b3ab8',
} as const;

/** Markup that is known to be well formed. Text becomes markup only through `tag`, which escapes it. */
export interface Markup {
  readonly xml: string;
}

/** `sentenceText` has spelt out controls and lone surrogates. XML forbids two more code points. */
const escapeXml = (text: string): string =>
  text
    .replace(/[\uFFFE\uFFFF]/g, (character) => `\\u{${codePointHex(character)}}`)
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

type Attributes = Readonly<Record<string, string | number | undefined>>;

export function tag(name: string, attributes: Attributes, children: readonly (Markup | string)[] = []): Markup {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeXml(String(value))}"`,
  );
  const inner = children.map((child) => (typeof child === 'string' ? escapeXml(child) : child.xml));
  return { xml: `<${name}${written.join('')}>${inner.join('')}</${name}>` };
}

export const rect = ({ x, y, width, height }: Box, attributes: Attributes): Markup =>
  tag('rect', { x, y, width, height, rx: 6, ...attributes });

/** The image is set in a monospaced font, so that widths are known without measuring. */
export const FONT_SIZE = 11;
export const CHARACTER_WIDTH = 6.7;

/** Fewer would not tell one name from another. */
const LEAST_NAME = 12;

/** The longest value gives up its middle, since names that begin alike differ at the end. */
function shortened(words: Sentence, room: number): string[] {
  const parts = words.map((part) => [...(typeof part === 'string' ? part : quotedText(part))]);
  const excess = parts.flat().length - room;
  const [longest] = parts.filter((_, index) => typeof words[index] !== 'string').sort((a, b) => b.length - a.length);
  if (longest && excess > 0 && longest.length > LEAST_NAME) {
    const kept = Math.max(LEAST_NAME, longest.length - excess) - 1;
    longest.splice(Math.floor(kept / 3), longest.length - kept, '…');
  }
  return parts.flat();
}

/** One line, cut with an ellipsis and also clipped, since a wide glyph must not reach the words beside it. */
export function line(
  words: Sentence,
  { x, y, width, height }: Box,
  fill: string,
  { align = 'start', size = FONT_SIZE }: { readonly align?: 'start' | 'end'; readonly size?: number } = {},
): Markup {
  const room = Math.max(1, Math.floor((width * FONT_SIZE) / (CHARACTER_WIDTH * size) + 0.01));
  const characters = shortened(words, room);
  const text = characters.length > room ? `${characters.slice(0, room - 1).join('')}…` : characters.join('');
  const place = { x: align === 'end' ? width : 0, y: height / 2 + 4, 'text-anchor': align, 'font-size': size, fill };
  return tag('svg', { x, y, width: Math.max(0, width), height }, [tag('text', place, [text])]);
}
