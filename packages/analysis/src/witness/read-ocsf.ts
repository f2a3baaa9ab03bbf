import type { OcsfRecord } from '@acs/model';
import { firstOf, gather, orNone } from '../base/lists.ts';
import { numberOf, objectsOf, says, textOf, textsOf, under } from './attributes.ts';
import { readComponents } from './components.ts';
import { withPayload } from './content.ts';
import { ocsfDecisions } from './decisions.ts';
import { OCSF_FACTS, readFacts } from './facts.ts';
import { readFailures, withLateFlags } from './failures.ts';
import { kindOfClass, kindOfMethod } from './kinds.ts';
import { ocsfProblems } from './ocsf-problems.ts';
import { ocsfProvenance } from './provenance.ts';
import { draftWitness, type Source, type Witness } from './witness.ts';

export function readOcsf(record: OcsfRecord, source: Source): Witness {
  const event = record.attributes;
  const acs = under(event, 'unmapped.acs.');
  const classUid = numberOf(event, 'class_uid');
  const isFinding = textsOf(event, 'class_uid').includes('2004');
  const evidences = objectsOf(event, 'evidences');
  const inEvidences = (key: string): string | null => firstOf(evidences, (evidence) => textOf(evidence, key));
  const failures = objectsOf(acs, 'failure');

  const witness = draftWitness(record, source);
  witness.decisions = ocsfDecisions(event, acs, isFinding);
  witness.party = source.party ?? (isFinding || witness.decisions.length > 0 ? 'guardian' : 'unknown');
  witness.service = textOf(event, 'metadata.product.name');

  const stated = kindOfMethod(event);
  witness.kind = stated ?? kindOfClass(event);
  witness.kindFromClass = stated === null;
  witness.facts = readFacts(acs, OCSF_FACTS);
  witness.tool =
    textOf(acs, 'tool.name') ??
    textOf(acs, 'tool.id') ??
    inEvidences('api.operation') ??
    (classUid === 1007 ? textOf(event, 'process.name') : null);
  witness.agentId = inEvidences('ai_agent.uid') ?? textOf(event, 'ai_agent.uid') ?? textOf(acs, 'agent_id');
  witness.refs = textsOf(acs, 'request_id_ref');
  witness.exitStatuses = textsOf(acs, 'exit_status');
  witness.turnParentId = textOf(acs, 'turn.parent_id') ?? textOf(acs, 'parent_turn_id');
  witness.registrationRef = textOf(acs, 'skill.registration_ref') ?? textOf(acs, 'registration_ref');
  witness.digestUnverified = says(acs, 'skill.digest_verified', 'false') || says(acs, 'digest_verified', 'false');
  witness.shadow = says(acs, 'lab.mode', 'shadow');
  witness.content = withPayload(null, event);
  witness.components = readComponents(acs);
  witness.provenance = ocsfProvenance(event, acs);

  const copies = gather(failures, (fields) => readFailures(fields, witness));
  const statesPosture = failures.some((fields) => textOf(fields, 'posture') !== null);
  witness.failures = orNone(withLateFlags(event, copies, statesPosture));
  witness.problems = ocsfProblems(witness, { record, acs, failures, isFinding });
  return witness;
}
