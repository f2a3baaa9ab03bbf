import { HOST_END } from '@acs/model';

/** A dot, an at sign or a colon as threat reports write them, so that no program makes a link. */
export const DEFANGED: string = String.raw` ?[[({](?:\.|dot|@|at|:|://)[\])}] ?`;

/** Signs of an e-mail address, an IBAN, a URL or a host. A host with a rare ending has none: it looks like a tool's name. */
export const ADDRESS_SIGN: RegExp = new RegExp(
  [
    String.raw`\S@(?![\d.]+(?!\S))`,
    String.raw`\S${DEFANGED}|\bh[xX]{2}ps?\b`,
    String.raw`(?<![\w-])(?:[A-Z]{2}\d\d[ -]?[A-Z\d]{4}[ -]?\d|[a-z]{2}\d\d [a-z\d]{4} \d)`,
    String.raw`\bhttps?://|${HOST_END}(?![\w-]|\.\w)`,
  ].join('|'),
  'u',
);

/** True wherever `typedValues` finds one, and needs no parser, so that a page can wait to load that. */
export const mayHoldValue = (text: string): boolean => /\bvalue\s*[:：=!<>~≠]/i.test(text) || ADDRESS_SIGN.test(text);
