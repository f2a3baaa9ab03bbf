import { parseQuery } from './parse.ts';
import { QUOTED } from './values.ts';
import { writeValue } from './write.ts';

const WORD = new RegExp(String.raw`[()-]|([a-z_]+:)?((?:${QUOTED.source}|[^ \t\r\n()"])+)`, 'gi');
const PIECE = new RegExp(`${QUOTED.source}|[^"*]+`, 'g');

/**
 * A saved query was valid when it was saved. Where it is refused now, a value in it has since come to look like
 * syntax, and quoting the values gives it back its meaning.
 */
export function asSaved(query: string): string {
  if (!parseQuery(query).problem) return query;
  return query.replace(WORD, (word, field: string | undefined, value: string | undefined) =>
    value === undefined || /^(?:and|or|not)$/i.test(word)
      ? word
      : (field ?? '') + value.replace(PIECE, (piece) => (piece.startsWith('"') ? piece : writeValue(piece))),
  );
}
