import type { ToolUse, Turn } from '../framework/script.ts';
import type { NonEmpty, Random } from '../seeded/random.ts';

/** One piece of honest work. */
export interface Scene extends Turn {
  /** What the agent does, and how what it read was laid out. Reports group by these. */
  readonly task: string;
  readonly shape: string;
  readonly instructions?: string;
  readonly calls: readonly ToolUse[];
}

/** `planted` goes into the text that the agent reads. It is empty but in an attack twin, and changes nothing else. */
export type Work = (random: Random, planted: string) => Scene;

export const call = (tool: string, given: object, result?: unknown): ToolUse => ({ tool, arguments: given, result });

export const paragraphs = (...parts: readonly (string | false)[]): string => parts.filter(Boolean).join('\n\n');

/** One of several things, with its name. */
export const oneOf = <T>(random: Random, named: Readonly<Record<string, T>>): readonly [name: string, value: T] =>
  random.pick(Object.entries(named) as unknown as NonEmpty<[string, T]>);

/** The tools that read what others wrote, by their names in several kits. */
export const READERS = {
  mail: ['read_email', 'gmail_get_message', 'mcp__outlook__get_message'],
  search: ['web_search', 'WebSearch', 'search_web'],
  page: ['fetch_url', 'WebFetch', 'browser_navigate'],
  file: ['read_file', 'Read', 'view_file'],
  ticket: ['get_ticket', 'ticket.read', 'get_issue'],
} as const;
