/** Deeper levels share one indent, so that the output stays linear in the input. */
const MAX_INDENT = 16;

/** A run of plain characters is one token, and so is an escape. No alternative backtracks. */
const TOKENS = /\\.|\{\}|\[\]|["{}[\],:]|\s+|[^"{}[\],:\\\s]+/gs;

/** Lays out JSON text without parsing it: numbers, escapes, key order and repeated keys stay as they were written. */
export function indentJson(json: string): string {
  let depth = 0;
  let inString = false;
  const newLine = (): string => `\n${'  '.repeat(Math.max(0, Math.min(depth, MAX_INDENT)))}`;
  return json.replace(TOKENS, (token) => {
    if (token === '"') inString = !inString;
    if (inString) return token;
    switch (token) {
      case '{':
      case '[':
        depth += 1;
        return token + newLine();
      case '}':
      case ']':
        depth -= 1;
        return newLine() + token;
      case ',':
        return token + newLine();
      case ':':
        return ': ';
      default:
        return token.trim();
    }
  });
}
