import { codePointHex, escapeText, HIDDEN } from './escape.ts';

/** The `text` of all segments, joined, is the input: nothing is stripped. */
export type Segment =
  | { readonly type: 'plain'; readonly text: string }
  /** One code point, `count` times in a row; `label` reads like `U+202E`. */
  | { readonly type: 'hidden'; readonly text: string; readonly label: string; readonly count: number }
  /** A run of tag characters, and the ASCII that they spell, escaped. */
  | { readonly type: 'tags'; readonly text: string; readonly decoded: string; readonly count: number };

const TAG_BASE = 0xe0000;
const JOINING_SCRIPTS = 'Arab Syrc Mong Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr'
  .split(' ')
  .map((script) => String.raw`\p{sc=${script}}`)
  .join('');

const asTags = (ascii: string): string =>
  Array.from(ascii, (letter) => String.fromCodePoint(TAG_BASE + letter.charCodeAt(0))).join('');

/** Where a hidden character is ordinary spelling. Each form admits a fixed number, so none can carry a message. */
const ORDINARY = [
  String.raw`\u{1F3F4}(?:${['gbeng', 'gbsct', 'gbwls'].map(asTags).join('|')})\u{E007F}`,
  String.raw`(?<=\p{Extended_Pictographic})[\uFE0E\uFE0F]`,
  String.raw`(?<=[0-9#*])\uFE0F(?=\u20E3)`,
  String.raw`(?<=\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)\u200D(?=\p{Extended_Pictographic})`,
  String.raw`(?<=[${JOINING_SCRIPTS}]\p{Mn}?)[\u200C\u200D]`,
].join('|');

// Runs are bounded because the engine keeps a backtracking entry for each repeat.
const TAGS = String.raw`(?<tags>[\u{E0000}-\u{E007F}]{1,4096})`;
const pattern = (marked: string): RegExp =>
  new RegExp(String.raw`${ORDINARY}|${TAGS}|(?<hidden>${marked})\k<hidden>{0,4095}`, 'gu');

const IN_LINE = pattern(`[${HIDDEN}]|^ | $`);
const IN_BLOCK = pattern(String.raw`(?![\n\t])[${HIDDEN}]`);

function tagSegment(text: string): Segment {
  const letters = Array.from(text, (tag) => String.fromCharCode((tag.codePointAt(0) ?? TAG_BASE) - TAG_BASE));
  return { type: 'tags', text, decoded: escapeText(letters.join('')), count: letters.length };
}

/**
 * Splits hostile text into what can be drawn as it is and what must be shown as code points. On a single line that
 * includes line breaks, tabs and a space at either end, since `"deny "` must not look like `"deny"`.
 */
export function revealText(text: string, { multiline = false }: { readonly multiline?: boolean } = {}): Segment[] {
  const segments: Segment[] = [];
  let done = 0;
  for (const match of text.matchAll(multiline ? IN_BLOCK : IN_LINE)) {
    const { tags, hidden } = match.groups ?? {};
    if (tags === undefined && hidden === undefined) continue;
    const [run] = match;
    if (match.index > done) segments.push({ type: 'plain', text: text.slice(done, match.index) });
    segments.push(
      hidden === undefined
        ? tagSegment(run)
        : { type: 'hidden', text: run, label: `U+${codePointHex(hidden)}`, count: run.length / hidden.length },
    );
    done = match.index + run.length;
  }
  if (done < text.length) segments.push({ type: 'plain', text: text.slice(done) });
  return segments;
}

/** Whether a block of text would have a mark, other than for its line ends. */
export function hasHidden(text: string): boolean {
  for (const { groups: { tags, hidden } = {} } of text.matchAll(IN_BLOCK))
    if (tags !== undefined || (hidden !== undefined && hidden !== '\r')) return true;
  return false;
}
