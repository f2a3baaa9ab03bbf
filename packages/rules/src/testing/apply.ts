import { sentenceText } from '@acs/text';
import { call, read, span } from '../../../analysis/src/testing/records.ts';
import { checkRule, detectAll, detectionsOf } from '../index.ts';

export const from = (origin, source = 'web/1') => ({
  fields: { 'acs.provenance.origin': [origin], 'acs.provenance.source_id': [source] },
});

export const given = (request, args, rest = {}) =>
  call(request, [], { fields: { 'gen_ai.tool.call.arguments': args }, ...rest });

export const starts = (request, child, rest = {}) =>
  span('subagentStart', request, { fields: { 'acs.subagent.session_id': child }, ...rest });

const mute = (terms) => ({
  ...{ id: 'm', code: 'custom.mine', reason: 'Known.', author: { id: 'a', name: 'A' } },
  ...{ createdAt: 0, endsAt: 1, coversCritical: false, ...terms },
});

/** Applies the rule `mine` to the sessions of some records, and names steps by request id. */
export function apply(keys, records, mutes = []) {
  const { rule, problems } = checkRule({ id: 'mine', title: 'Mine', severity: 'medium', ...keys });
  if (problems) throw new Error(JSON.stringify(problems));
  const homeOf = ({ loose, sessionId }) => (loose ? 's' : sessionId);
  const readings = [...new Set(records.map(homeOf))].map((id) => read(records.filter((each) => homeOf(each) === id)));
  const sessions = detectAll(readings, detectionsOf([rule], mutes.map(mute)), 'default');
  const name = (id) => readings.map((each) => each.name(id)).find(Boolean);
  const findings = sessions.flatMap((session) => session.findings);
  const own = findings.filter(({ code }) => code === 'custom.mine');
  return {
    readings,
    sessions,
    own,
    found: own.map(({ stepId }) => name(stepId)),
    cited: own.map(({ cited = [] }) => cited.map(({ as, stepId }) => `${as} ${name(stepId)}`)),
    muted: findings.filter((each) => each.mute).map(({ stepId }) => name(stepId)),
    spots: sessions.flatMap(({ blindSpots }) =>
      blindSpots.filter(({ rules }) => rules).map((each) => sentenceText(each.sentence)),
    ),
  };
}
