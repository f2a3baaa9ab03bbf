/** As Python prints a list, a dictionary or an object, or JSON that was cut off. */
const LITERAL = /^\s{0,8}(?:[[({]\s{0,64}){1,8}['"]|^\[?\w{1,64}\(\w{1,64}=/;
const QUOTED = /'([^'\\]*(?:\\.[^'\\]*)*)'?|"([^"\\]*(?:\\.[^"\\]*)*)"?/s;
/** A YAML line's indentation, its dashes, and a key as a program names one. */
const ENTRY = /^( *)((?:- )*)((?:[a-z_][\w-]{0,63}|'[^'\n]{1,64}'):(?: |$))?/;

const CSV_HEADER = /^\w[\w -]{0,63}(?:,\w[\w -]{0,63})+\r?\n/;
const CSV_CELL = /"([^"]*(?:""[^"]*)*)"|[,\n]/;
/** A text that starts with a table in Markdown, up to the table's end. */
const TABLE = /^\|.*\r?\n\|[ :|-]+\r?(?:\n\|.*\r?)+/;

/** Every row has the header's columns, but for a last one that was cut off. */
function isCsv(text: string): boolean {
  if (!CSV_HEADER.test(text)) return false;
  const rows = text
    .replace(/"[^"]*"/g, '')
    .trimEnd()
    .split('\n');
  const widths = rows.map((row) => row.split(',').length);
  return widths.every((width, at) => width === widths[0] || (at > 1 && at === widths.length - 1));
}

/** Each key and each value, a value with the lines that continue it; `null` unless every line is such. */
function yamlParts(text: string): string[] | null {
  const parts: string[] = [];
  let valueDepth = Number.POSITIVE_INFINITY;
  for (const line of text.split('\n')) {
    const [head = '', indent = '', dashes = '', key = ''] = ENTRY.exec(line.trimEnd()) ?? [];
    if (parts.length > 0 && (indent.length > valueDepth || line.trim() === '')) parts[parts.length - 1] += `\n${line}`;
    else if (key === '' && (dashes === '' || parts.length === 0)) return null;
    else {
      const value = line.slice(head.length).trim();
      parts.push(key, value.replace(/^['"]/, ''));
      valueDepth = value === '' ? Number.POSITIVE_INFINITY : indent.length + dashes.length - (key === '' ? 2 : 0);
    }
  }
  return parts;
}

/**
 * Many tools give their records as YAML, as a table or as Python prints them. Read whole, each would be prose, and every lookup a
 * finding. Quotes and indentation are followed, so that no text in a record can pass for one of its fields.
 */
export function printedParts(text: string): string[] {
  if (LITERAL.test(text)) return text.split(QUOTED).filter(Boolean);
  if (isCsv(text)) return text.split(CSV_CELL).filter(Boolean);
  const table = TABLE.exec(text)?.[0];
  if (table) return [...table.split('|'), text.slice(table.length)];
  return (text.includes('\n') && ENTRY.exec(text)?.[3] && yamlParts(text)) || [text];
}
