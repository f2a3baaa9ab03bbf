import {
  type Attributes,
  type Decision,
  isOneOf,
  type PolicyReference,
  type Value,
  VERDICTS,
  type Verdict,
} from '@acs/model';
import { distinctBy, NONE, orNone } from '../base/lists.ts';
import { asText, entriesOf, normalised, objectsOf, searchStrings, textOf, textsOf, valuesOf } from './attributes.ts';

type Stated = Pick<Decision, 'verdict' | 'written'>;

/** A list or an object is no verdict, but a deny inside one still counts. */
function readVerdict(value: Value): Stated {
  if (typeof value === 'object') {
    const deny = searchStrings(value, (text) => (normalised(text) === 'deny' ? text : null));
    return { verdict: deny === null ? 'unrecognized' : 'deny', written: deny ?? '' };
  }
  const written = String(value);
  const word = normalised(written);
  return { verdict: isOneOf(VERDICTS, word) ? word : 'unrecognized', written };
}

/** One decision per verdict. A repeated hash that differs adds another, which is enough to show the mismatch. */
function decisionsOf(
  stated: readonly Stated[],
  hashes: readonly string[],
  rest: Omit<Decision, keyof Stated | 'chainHash'>,
): readonly Decision[] {
  const decide = ({ verdict, written }: Stated, chainHash: string | null): Decision => ({
    verdict,
    written,
    evaluator: rest.evaluator,
    evaluatorVersion: rest.evaluatorVersion,
    modelId: rest.modelId,
    confidence: rest.confidence,
    reasoning: rest.reasoning,
    reasonCodes: rest.reasonCodes,
    policies: rest.policies,
    citedProvenanceIds: rest.citedProvenanceIds,
    chainHash,
  });
  const decisions = distinctBy(stated, ({ verdict }) => verdict).map((each) => decide(each, hashes[0] ?? null));
  if (stated[0] && hashes[1]) decisions.push(decide(stated[0], hashes[1]));
  return decisions;
}

function spanPolicies(attributes: Attributes): readonly PolicyReference[] {
  const ids = entriesOf(attributes, 'acs.policy.ids');
  if (ids.length === 0) return NONE;
  const versions = entriesOf(attributes, 'acs.policy.versions');
  const rules = entriesOf(attributes, 'acs.policy.rule_ids');
  const aligned = versions.length === ids.length && rules.length === ids.length;
  return ids.map((id, index) => ({
    id: asText(id),
    version: aligned ? asText(versions[index] ?? null) : null,
    ruleId: aligned ? asText(rules[index] ?? null) : null,
  }));
}

/** Reads an `acs.decision` event, or the attributes of a span that has none. */
export function spanDecisions(attributes: Attributes): readonly Decision[] {
  const values = valuesOf(attributes, 'acs.decision');
  if (values.length === 0) return NONE;
  return decisionsOf(values.map(readVerdict), textsOf(attributes, 'acs.chain_hash'), {
    evaluator: textOf(attributes, 'acs.evaluator'),
    evaluatorVersion: textOf(attributes, 'acs.evaluator_version'),
    modelId: textOf(attributes, 'acs.model_id'),
    confidence: textOf(attributes, 'acs.confidence'),
    reasoning: textOf(attributes, 'acs.reasoning'),
    reasonCodes: textsOf(attributes, 'acs.reason_codes'),
    policies: spanPolicies(attributes),
    citedProvenanceIds: textsOf(attributes, 'acs.cited_provenance_ids'),
  });
}

function ocsfPolicies(event: Attributes, acs: Attributes): readonly PolicyReference[] {
  const references = objectsOf(acs, 'policy_references').map((reference) => ({
    id: textOf(reference, 'policy_id'),
    version: textOf(reference, 'policy_version'),
    ruleId: textOf(reference, 'rule_id'),
  }));
  if (references.length > 0) return references;
  return orNone(
    objectsOf(event, 'authorizations').map((entry) => ({
      id: textOf(entry, 'policy.uid'),
      version: textOf(entry, 'policy.version'),
      ruleId: null,
    })),
  );
}

const ACTIONS: ReadonlyMap<string, Verdict> = new Map([
  ['1', 'allow'],
  ['2', 'deny'],
  ['4', 'modify'],
]);

function actionVerdicts(event: Attributes): readonly Stated[] {
  return textsOf(event, 'action_id').flatMap((id) => {
    if (id === '99') return valuesOf(event, 'action').map(readVerdict);
    const verdict = ACTIONS.get(id);
    return verdict ? [{ verdict, written: verdict }] : [];
  });
}

/** The values of `unmapped.acs.decision`. An object there arrives flattened and is put together again. */
export function copiedVerdicts(acs: Attributes): readonly Value[] {
  const members = acs.filter(({ key }) => key.startsWith('decision.')).map(({ value }) => value);
  const values = valuesOf(acs, 'decision');
  return members.length === 0 ? values : [...values, members];
}

/** `acs` is the part of `event` below `unmapped.acs`. The copy's verdict comes before the action code's. */
export function ocsfDecisions(event: Attributes, acs: Attributes, isFinding: boolean): readonly Decision[] {
  const stated = [...copiedVerdicts(acs).map(readVerdict), ...(isFinding ? actionVerdicts(event) : NONE)];
  if (stated.length === 0) return NONE;
  const detail = (key: string): string | null => textOf(acs, `metadata.${key}`) ?? textOf(acs, key);
  return decisionsOf(stated, textsOf(acs, 'chain_hash'), {
    evaluator: detail('evaluator'),
    evaluatorVersion: detail('evaluator_version'),
    modelId: detail('model_id'),
    confidence: detail('confidence'),
    reasoning: textOf(acs, 'reasoning') ?? textOf(event, 'finding_info.desc'),
    reasonCodes: textsOf(acs, 'reason_codes'),
    policies: ocsfPolicies(event, acs),
    citedProvenanceIds: textsOf(acs, 'cited_provenance_ids'),
  });
}
