import { asName, member, parsed } from './json.ts';

const MARK = '__handoff_destination';

/**
 * Whether JSON text holds, at a path, the metadata that LangGraph's swarm and supervisor put on a tool that hands off.
 * The tool must be named for that agent, since a whole run's metadata reaches every tool in it.
 */
export function marksHandoff(tool: string, text: string | null, ...path: readonly string[]): boolean {
  if (!text?.includes(MARK)) return false;
  const agent = asName([...path, MARK].reduce((json, key) => member(json, key), parsed(text)));
  return agent !== null && tool.toLowerCase().endsWith(`_${agent.trim().replace(/\s+/g, '_').toLowerCase()}`);
}
