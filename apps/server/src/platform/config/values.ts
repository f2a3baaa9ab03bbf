import { z } from 'zod';
import { UserError } from '../errors.ts';

const VARIABLE = /\$\{(\w+)\}/g;
const BRACES = `write an environment variable as \${NAME}, with no default. A value that really has this form must come from such a variable`;

/** How shells, Windows and templates name a variable. Taken as text, its name would become the token or the path. */
const OTHER_SPELLINGS = [
  /\$\{/,
  /^\$\w+$/,
  /(?<![A-Za-z\d])\$(?:\(|env:|[A-Z_][A-Z\d_]+\b)/,
  /(?<![\w%])%(?![\dA-F]{2}%)[A-Z_][A-Z\d_]+%(?!\w)/,
  /^(?:\w+ )?(?:\{\{.*\}\}|`.*`)$/,
];

function faultIn(text: string, env: NodeJS.ProcessEnv): string | null {
  if (text.includes('\ufffd')) return 'it is not UTF-8. Save the file as UTF-8';
  if (/^[“”„‘’].*[“”‘’]$/s.test(text)) return 'it is in curly quotes, which would be part of it. Use straight ones';
  if (/^[\u00a0\u200b]|[\u00a0\u200b]$/.test(text)) return 'it starts or ends with a no-break or zero-width space';
  const rest = text.replace(VARIABLE, '-');
  const namesOne = [...rest.matchAll(/\$(\w{2,})/g)].some(([, name = '']) => Object.hasOwn(env, name));
  return namesOne || OTHER_SPELLINGS.some((spelling) => spelling.test(rest)) ? BRACES : null;
}

/**
 * Variables are filled in after parsing, so a value can hold any character and never changes the file's structure.
 * No message quotes a value, which may be a secret.
 */
export function withVariables(value: unknown, path: readonly string[], env: NodeJS.ProcessEnv): unknown {
  const refuse = (fault: string): never => {
    throw new UserError(`${path.map(nameIn).join('.')}: ${fault}.`);
  };
  if (typeof value === 'string') {
    const fault = faultIn(value, env);
    if (fault !== null) refuse(fault);
    return value.replace(VARIABLE, (whole, name: string) => {
      const found = Object.hasOwn(env, name) ? env[name] : undefined;
      if (found === '' && whole === value) refuse(`the environment variable ${name} is empty`);
      return found ?? refuse(`the environment variable ${name} is not set`);
    });
  }
  if (Array.isArray(value)) return value.map((item, index) => withVariables(item, [...path, String(index)], env));
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withVariables(item, [...path, key], env)]),
  );
}

/** With a colon or the space after it missing, a secret becomes part of its key. */
export const nameIn = (key: string): string => key.replace(/[^\w-].*|(?<=^.{24}).+/s, '…');

export const oneOrMany = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));
