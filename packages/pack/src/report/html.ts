import { type Quoted, quote, type Sentence } from '@acs/model';
import { escapeText, formatCount, formatTime, plural } from '@acs/text';

/** Markup that is known to be safe. Text becomes markup only through `html`, which escapes it. */
export interface Html {
  readonly markup: string;
}

export type Child = Html | string | number | false | null | undefined | readonly Child[];

function markupOf(child: Child): string {
  if (child === false || child === null || child === undefined) return '';
  if (typeof child !== 'object') return String(child).replace(/[<>&"']/g, (each) => `&#${each.charCodeAt(0)};`);
  return 'markup' in child ? child.markup : child.map(markupOf).join('');
}

export const html = (strings: TemplateStringsArray, ...children: readonly Child[]): Html => ({
  markup: strings.map((text, index) => text + markupOf(children[index])).join(''),
});

/** Outside text: set apart from our words, cut to a bounded length, with hidden characters spelt out. */
export function value(text: string | Quoted): Html {
  const { value: shown, omitted } = typeof text === 'string' ? quote(text) : text;
  const more = omitted && html` <small>(and ${plural(omitted, 'more character')})</small>`;
  return html`<bdi>${escapeText(shown)}</bdi>${more || null}`;
}

export const sentence = (parts: Sentence): Html =>
  html`${parts.map((part) => (typeof part === 'string' ? part : value(part)))}`;

export const joined = (children: readonly Child[], separator: Child = ', '): Child =>
  children.map((child, index) => [index > 0 && separator, child]);

export const clock = (time: number | string): string =>
  formatTime(BigInt(new Date(time).getTime()) * 1_000_000n, { zone: false });

export const table = (head: readonly string[], rows: readonly (readonly Child[])[]): Html =>
  html`<table><thead><tr>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead><tbody>${rows.map(
    (row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>\n`,
  )}</tbody></table>`;

/** Rows without a value are left out. */
export const facts = (rows: readonly (readonly [string, Child])[]): Html =>
  html`<dl>${rows.map(([name, child]) => markupOf(child) !== '' && html`<dt>${name}</dt><dd>${child}</dd>`)}</dl>`;

/** Says what a cap hides and where it is. */
export const leftOut = (shown: number, total: number, what: string, file: string): Child =>
  total > shown &&
  html`<p class="note">${formatCount(shown)} of ${formatCount(total)} ${what} are shown. <code>${file}</code> has all.</p>`;
