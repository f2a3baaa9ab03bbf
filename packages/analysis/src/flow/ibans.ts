import type { Stretch } from '@acs/text';
import { countrySpecs } from 'ibantools';

const START = /(?<![a-z\d])([a-z]{2}) ?\d\d/gi;
const SIGN = /[a-z\d]/i;

/** ISO 7064. A bank's own check digits are not asked for, since many countries have none. */
const holds = (iban: string): boolean =>
  [...iban.slice(4), ...iban.slice(0, 4)].reduce((rest, sign) => {
    const number = Number.parseInt(sign, 36);
    return (rest * (number < 10 ? 10 : 100) + number) % 97;
  }, 0) === 1;

/** Its country's length says where one that is written in groups ends. */
export function* ibansIn(text: string): Generator<Stretch & { readonly value: string }> {
  for (const { 1: country = '', index: start } of text.matchAll(START)) {
    const length = countrySpecs[country.toUpperCase()]?.chars;
    if (!length) continue;
    const signs = new RegExp(String.raw`(?:\s{0,2}[a-z\d]){${length}}`, 'iy');
    signs.lastIndex = start;
    const value = signs.exec(text)?.[0].replace(/\s/g, '').toUpperCase();
    if (value && !SIGN.test(text.charAt(signs.lastIndex)) && holds(value)) yield { value, start, end: signs.lastIndex };
  }
}
