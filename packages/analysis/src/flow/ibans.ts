import type { Stretch } from '@acs/text';
import { countrySpecs } from 'ibantools';

const START = /(?<![a-z\d])([a-z]{2}) ?\d\d/gi;
const GROUP = /[a-z\d]+/gi;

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
    let [value, end] = ['', start];
    for (const { 0: group, index } of text.slice(start, start + 3 * length).matchAll(GROUP)) {
      if (value.length >= length || text.slice(end, start + index).trim() !== '') break;
      [value, end] = [value + group.toUpperCase(), start + index + group.length];
    }
    if (value.length === length && holds(value)) yield { value, start, end };
  }
}
