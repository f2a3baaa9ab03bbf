import { plainLetters } from './plain-letters.ts';
/** What is stored of a value that the capture policy covers. */
export const CAPTURE_MODES = ['none', 'digest', 'reference', 'redacted', 'metadata'] as const;
export type CaptureMode = (typeof CAPTURE_MODES)[number];

export interface CaptureRule {
  /** A field pattern: whole dotted parts of a field's name, with `*` for any text. */
  readonly field: string;
  readonly mode: CaptureMode;
}

export interface DecisionTraceSettings {
  /** The attributes that an event may carry. */
  readonly allowlist: readonly string[];
  /** In lower case. The value under a key that holds one is never stored. */
  readonly prohibitedFragments: readonly string[];
}

export const words = (text: string): readonly string[] => text.trim().split(/\s+/);

export const DEFAULT_DECISION_TRACES: DecisionTraceSettings = {
  allowlist: words(`
    action_type case_ref claim_code cost_micro_usd decision effect_status evidence_ref input_tokens obligations
    output_tokens policy_id policy_version receipt_ref resource_ref`),
  prohibitedFragments: words(`
    access_token account_number customer_name document_text email iban password phone prompt secret tool_result_raw`),
};

const wordsOfKey = (key: string): string[] =>
  plainLetters(key)
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
    .toLowerCase()
    .match(/\p{L}+|\p{N}+/gu) ?? [];

/**
 * Tells whether a key holds one of the fragments, whatever its case and separators. A fragment of one word counts
 * across the key's separators only as whole words, so `e-mail` holds `email` and `multi_bank` holds no `iban`.
 */
export function prohibitedBy(fragments: readonly string[]): (key: string) => boolean {
  const patterns = fragments.map(wordsOfKey).flatMap((parts) => {
    const letters = [...parts.join('')].join(' ?');
    return parts.length > 1 ? letters : parts.map(() => ` ${letters}s? `);
  });
  const spelt = patterns.length > 0 ? new RegExp(patterns.join('|')) : null;
  return (key) => {
    const lower = key.toLowerCase();
    return fragments.some((fragment) => lower.includes(fragment)) || !!spelt?.test(` ${wordsOfKey(key).join(' ')} `);
  };
}

/** Patterns of the fields that hold what an agent read or wrote, beside each framework's own. Only Reveal shows them. */
export const CONTENT_FIELDS: readonly string[] = words(`
  arguments outputs content payload tool_calls cmd_line command_line command_args raw_data log.record.original
  api.request.data api.response.data query_info.query_string acs.input acs.output acs.result acs.results acs.query
  acs.message acs.messages acs.params acs.raw_command acs.memory acs.modifications db.query.text db.query.parameter
  db.statement acs.value acs.trigger_source acs.task acs.prompt acs.intent.raw acs.subagent_intent`);
