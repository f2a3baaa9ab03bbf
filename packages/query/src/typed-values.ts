import { addressKindOf } from '@acs/model';
import { isQueryField } from './fields.ts';
import { ADDRESS_SIGN } from './may-hold.ts';
import { type TermToken, type Token, tokenize } from './tokens.ts';

export const NO_DIGEST =
  'The field value takes a digest, so that no address stands in a link or a log. Enter in the search box makes one from an e-mail address, host or IBAN, for those who may reveal content.';

/** Where an address, a host or an IBAN begins that was typed as it is. It may run on over several tokens. */
export interface TypedValue {
  readonly start: number;
  /** It follows no `value:`, and so may be any other name. */
  readonly isBare: boolean;
}

/** The longest of the signs that begin in one token and end in a later one. */
const SIGN_LENGTH = 12;

/** Some of what follows the field is no digest. */
export const isTyped = ({ values }: TermToken): boolean =>
  values.some(({ pattern }) => addressKindOf(pattern.join('*')) === null);

/** As in `mailto:` or `Bob <bob@example.com>`, the parser takes some of an address for a field that there is not. */
export const isLoose = (token: Token | undefined): token is TermToken =>
  token?.type === 'term' && (token.field === null || !isQueryField(token.field));

/** A bare text in double quotes is always a name. */
export function typedValues(query: string, alsoBare: boolean): TypedValue[] {
  return tokenize(query).flatMap((token): TypedValue | [] => {
    if (token.type !== 'term') return [];
    const { field, start, valueStart, end } = token;
    if (field === 'value')
      return valueStart === query.length || !isTyped(token) ? [] : { start: valueStart, isBare: false };
    if (!alsoBare || !isLoose(token) || token.unquoted.startsWith('"')) return [];
    const sign = ADDRESS_SIGN.exec(query.slice(start, end + SIGN_LENGTH));
    return sign && start + sign.index < end ? { start, isBare: true } : [];
  });
}
