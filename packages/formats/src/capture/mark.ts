import type { Attributes, TraceRecord, Value } from '@acs/model';
import { isNested } from '../wire/attributes.ts';

/** Sets `withheld` on each attribute whose value is the placeholder of this record's envelope. */
export function markWithheld(record: TraceRecord, placeholder: string): TraceRecord {
  const inside = (value: Value): Value => {
    if (Array.isArray(value)) return value.map(inside);
    return isNested(value) ? marked(value) : value;
  };
  const mark = (attributes: Attributes): Attributes =>
    attributes.map(({ key, value }) =>
      value === placeholder ? { key, value, withheld: true } : { key, value: inside(value) },
    );
  const marked = <T extends { readonly attributes: Attributes }>(holder: T): T => ({
    ...holder,
    attributes: mark(holder.attributes),
  });
  switch (record.format) {
    case 'span':
      return {
        ...marked(record),
        resource: mark(record.resource),
        events: record.events.map(marked),
        links: record.links.map(marked),
      };
    case 'decision':
      return { ...marked(record), fields: mark(record.fields) };
    case 'ocsf':
      return marked(record);
  }
}
