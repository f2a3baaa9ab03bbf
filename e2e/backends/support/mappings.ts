import {
  dataPrepperClassic,
  dataPrepperOtel,
  elasticSpan,
  ss4o,
} from '../../../packages/sources/src/testing/layouts.ts';

const keyword = { type: 'keyword' };
const nanos = { type: 'date_nanos' };
const time = { type: 'date', format: 'epoch_millis' };
const keywords = { dynamic_templates: [{ strings: { match_mapping_type: 'string', mapping: keyword } }] };
const acs = (session_id: object) => ({ properties: { acs: { properties: { session_id } } } });

/** The ways in which an index of OCSF events may be mapped. */
export const OCSF_MAPPINGS = {
  dynamic: { date_detection: false },
  keywords: { dynamic: false, properties: { time, unmapped: acs(keyword) } },
  text: { dynamic: false, properties: { time, unmapped: acs({ type: 'text' }) } },
  flat: { dynamic: false, properties: { time, unmapped: { type: 'flat_object' } } },
  disabled: { dynamic: false, properties: { time, unmapped: { type: 'object', enabled: false } } },
  unindexed: { dynamic: false, properties: { time, unmapped: acs({ ...keyword, index: false, doc_values: false }) } },
  timeless: { dynamic: false, properties: { time: { type: 'text' }, unmapped: acs(keyword) } },
  nothing: { dynamic: false },
};

/** Vercel AI 6 writes both `ai.prompt` and `ai.prompt.messages`. Left to itself, OpenSearch refuses one of them. */
const attributes = { properties: { 'ai.prompt': { type: 'object', enabled: false } } };

export const DATA_PREPPER_MAPPING = {
  ...keywords,
  date_detection: false,
  properties: { attributes, startTime: nanos, endTime: nanos, events: { type: 'nested' }, links: { type: 'nested' } },
};

/** Event attributes are left unindexed, since date detection would refuse some of the policy versions. */
const SS4O_MAPPING = {
  properties: { attributes, events: { properties: { attributes: { type: 'object', enabled: false } } } },
};

export const ELASTIC_MAPPING = {
  ...keywords,
  date_detection: false,
  properties: { attributes, '@timestamp': { type: 'date' } },
};

/** Each with its name, its writer of a span and its mapping. */
export const SPAN_LAYOUTS = [
  ['classic', dataPrepperClassic, DATA_PREPPER_MAPPING],
  ['otel', dataPrepperOtel, DATA_PREPPER_MAPPING],
  ['ss4o', ss4o, SS4O_MAPPING],
  ['elastic', elasticSpan, ELASTIC_MAPPING],
] as const;

const spanWith = (mapped: object) => ({
  dynamic: false,
  properties: { traceId: keyword, spanId: keyword, name: keyword, endTime: nanos, attributes: mapped },
});

export const FLAT_SPAN_MAPPING = spanWith({ type: 'flat_object' });

/** Mappings under which a framework's keys cannot be searched. */
export const NARROW_SPAN_MAPPINGS = {
  disabled: spanWith({ type: 'object', enabled: false }),
  'session-only': spanWith({ properties: { 'acs.session.id': keyword } }),
};
