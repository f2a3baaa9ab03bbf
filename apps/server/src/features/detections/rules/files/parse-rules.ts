import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseAllDocuments,
  type Scalar,
  visit,
  type YAMLError,
} from 'yaml';

export interface Mistake {
  readonly line?: number;
  /** The rule's id, as far as it can be told. */
  readonly rule?: string;
  readonly key?: string;
  readonly message: string;
}

/** A rule as its file has it, not yet checked. */
export interface Written {
  readonly value: unknown;
  /** Of that key, or else of the rule. */
  lineOf(key?: string): number;
}

/** These hold text, whatever else YAML would take `007` or `true` for. */
const TEXT_KEYS = ['id', 'title', 'description', 'file'];
const QUERY_KEYS = ['step', 'session', 'after', 'notAfter', 'causedBy'];
const PATTERN_KEYS = ['arguments', 'result'];

const QUOTE_IT = "put the whole value in single quotes, and write a ' inside it twice";
const BACKSLASH = 'in double quotes, YAML reads a backslash as its own escape. Use single quotes';

/** Escapes that YAML accepts, and that mean something else in a pattern: to YAML, `\b` is a backspace. */
const MISREAD_ESCAPE = /(?<!\\)(?:\\\\)*\\[bP]/;

/** After these, the parser still knows where each rule starts and ends. */
const CONTAINED = ['BAD_DQ_ESCAPE', 'BAD_SCALAR_START', 'DUPLICATE_KEY'];

function causeOf({ code, message }: YAMLError, line: string): string {
  if (line.includes('\u00a0')) return 'the line holds a no-break space. Use an ordinary one';
  if (code === 'BAD_DQ_ESCAPE') return BACKSLASH;
  if (code === 'DUPLICATE_KEY') return 'the key is there twice. Each rule of a list starts with a dash';
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return 'indent with spaces, not tabs';
  if (/^[ -]*\w+: +(?:[[{'"!*&@%`|>?]|.*:(?: |$))/.test(line)) return `YAML cannot read this value: ${QUOTE_IT}`;
  return `not valid YAML. ${message}`;
}

/** From the text, since the parser's tree cannot be trusted after a fault. */
function placeOf(lines: readonly string[], line: number): Omit<Mistake, 'message'> {
  const startsRule = (text: string): boolean => /^(?:---| {0,2}- +(?!file:|findings:)\w+:)/.test(text);
  const first = Math.max(0, lines.slice(0, line).findLastIndex(startsRule));
  const next = lines.findIndex((text, at) => at >= line && startsRule(text));
  const own = lines.slice(first, next < 0 ? undefined : next).join('\n');
  return {
    line,
    rule: /^[ -]*id: +["']?([\w-]+)/m.exec(own)?.[1],
    key: /^[ -]*(\w+):/.exec(lines[line - 1] ?? '')?.[1],
  };
}

function asText(scalar: Scalar): void {
  if (scalar.value !== null && typeof scalar.value !== 'string') scalar.value = scalar.source;
  // A block ends with a line break, which a pattern would then have to match.
  else if (scalar.type?.startsWith('BLOCK')) scalar.value = String(scalar.value).replace(/\n+$/, '');
}

/** A list of rules, that list under `rules`, or one rule. */
function ruleNodes({ contents }: Document): readonly Node[] {
  const listed = isMap(contents) && contents.items.length === 1 ? contents.get('rules', true) : undefined;
  const top = isSeq(listed) ? listed : contents;
  if (isSeq(top)) return top.items as Node[];
  return top === null || (isScalar(top) && top.value === null) ? [] : [top];
}

/** The rules of every document in a file. One that YAML would misread gives its mistakes instead. */
export function parseRules(text: string): { written: Written[]; mistakes: Mistake[] } {
  const lines = text.split('\n');
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const written: Written[] = [];
  const mistakes = new Map<number, Mistake>();
  const refuse = (line: number, message: string): void => {
    if (!mistakes.has(line)) mistakes.set(line, { ...placeOf(lines, line), message });
  };

  const fence = lines.findIndex((line) => line.startsWith('```'));
  if (fence >= 0) return { written, mistakes: [{ line: fence + 1, message: 'take out the ``` around the rules' }] };
  const unreadable = lines.findIndex((line) => /^[^#]*\ufffd/.test(line));
  if (unreadable >= 0) refuse(unreadable + 1, 'this is not UTF-8. Save the file as UTF-8');

  for (const document of parseAllDocuments(text, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    logLevel: 'error',
  })) {
    // The library drops a tag that it does not know, so `!verdict:allow x` would be `x`.
    const tags = document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED');
    // What follows a broken structure is mostly its echo.
    const broken = document.errors.find(({ code }) => !CONTAINED.includes(code))?.pos[0] ?? text.length;
    for (const error of [...document.errors, ...tags].filter(({ pos }) => pos[0] <= broken)) {
      const line = lineAt(error.pos[0]);
      refuse(line, causeOf(error, lines[line - 1] ?? ''));
    }
    visit(document, {
      Pair(_, { key, value }) {
        const name = isScalar(key) ? String(key.value) : '';
        const isPattern = PATTERN_KEYS.includes(name);
        const isCondition = isPattern || QUERY_KEYS.includes(name);
        if (!isScalar(value) || !(isCondition || TEXT_KEYS.includes(name))) return;
        const [start, end] = value.range ?? [];
        if (isPattern && value.type === 'QUOTE_DOUBLE' && MISREAD_ESCAPE.test(text.slice(start, end)))
          refuse(lineAt(start), BACKSLASH);
        if (isCondition && value.type === 'PLAIN' && /^[“”„‘’].*[“”‘’]$/s.test(value.source ?? ''))
          refuse(lineAt(start), 'it is in curly quotes, which would be part of it. Use straight single quotes');
        // `! verdict:allow` would lose its negation.
        if (value.tag === '!') refuse(lineAt(start), `YAML drops a leading !: ${QUOTE_IT}`);
        asText(value);
      },
      Alias(_, alias, path) {
        const target = alias.resolve(document);
        if (target === undefined || path.includes(target))
          refuse(lineAt(alias.range?.[0]), `to YAML, a leading * names an earlier anchor: ${QUOTE_IT}`);
      },
    });

    for (const node of ruleNodes(document)) {
      const [start = 0, end = 0] = node.range ?? [];
      const [first, last] = [lineAt(start), lineAt(end - 1)];
      if (end > broken || [...mistakes.keys()].some((line) => line >= first && line <= last)) continue;
      const rule = isAlias(node) ? node.resolve(document) : node;
      const lineOf = (key?: string): number => {
        const pair = isMap(rule) ? rule.items.find((each) => isScalar(each.key) && each.key.value === key) : undefined;
        return lineAt((isScalar(pair?.key) ? pair.key : node).range?.[0]);
      };
      try {
        written.push({ value: node.toJS(document), lineOf });
      } catch (error) {
        refuse(lineOf(), `not valid YAML. ${(error as Error).message}`);
      }
    }
  }
  return { written, mistakes: [...mistakes.values()] };
}
