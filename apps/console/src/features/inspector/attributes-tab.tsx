import type { Quoted } from '@acs/model';
import type { RecordField } from '@acs/view';
import { Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { fieldsSource, fieldTextSource, type RecordAddress, type StepAddress } from '#session/detail-queries.ts';
import { Paged } from '#session/paged.tsx';
import { Badge } from '#ui/badge.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { each } from './parts.tsx';
import { WitnessList } from './witness-list.tsx';

const MAX_INDENT = 6;

export function AttributesTab({ at }: { readonly at: StepAddress }): ReactNode {
  return <WitnessList at={at}>{({ record }) => <Fields at={{ key: at.key, sha256: record }} />}</WitnessList>;
}

function Fields({ at }: { readonly at: RecordAddress }): ReactNode {
  return (
    <Paged source={fieldsSource(at)} what="fields">
      {({ items }, offset) =>
        each(items, (field, place) => (
          <>
            {field.section !== items[place - 1]?.section && (
              <SectionHeading as="h3" className={place > 0 ? 'mt-3 mb-1' : 'mb-1'}>
                {field.section}
              </SectionHeading>
            )}
            <Field at={at} index={offset + place} field={field} />
          </>
        ))
      }
    </Paged>
  );
}

interface FieldProps {
  readonly at: RecordAddress;
  readonly index: number;
  readonly field: RecordField;
}

/** A value that does not fit beside its key drops to the next line, so that neither is broken up. */
function Field({ at, index, field: { depth, label, key, type, value } }: FieldProps): ReactNode {
  return (
    <div
      className="flex flex-wrap items-baseline gap-x-2 py-0.5 text-sm"
      style={{ paddingLeft: Math.min(depth, MAX_INDENT) * 12 }}
    >
      <span className="min-w-0 text-muted">
        {key ? <FieldText at={at} index={index} side="key" text={key} /> : label}
      </span>
      {type === 'withheld' ? (
        <Badge icon={Lock} title="The value was withheld before the record was stored">
          withheld
        </Badge>
      ) : (
        <span className="min-w-0">
          {value && <FieldText at={at} index={index} side="value" text={value} />}
          {type !== 'string' && <span className="text-muted text-xs italic">{type}</span>}
        </span>
      )}
    </div>
  );
}

interface FieldTextProps extends Omit<FieldProps, 'field'> {
  readonly side: 'key' | 'value';
  readonly text: Quoted;
}

function FieldText({ at, index, side, text }: FieldTextProps): ReactNode {
  const [open, setOpen] = useState(false);
  if (!text.omitted) return <Untrusted value={text} variant="wrap" expandable={side === 'value'} />;
  return (
    <>
      <Untrusted value={text} variant="wrap" />
      <button type="button" className="link block" onClick={() => setOpen(true)}>
        Show the whole {side}
      </button>
      <Dialog wide open={open} onClose={() => setOpen(false)} title="Text from the trace, shown inert">
        <Paged source={fieldTextSource(at, index, side)} what="portions">
          {({ items: [part = ''] }) => <Untrusted value={part} variant="block" />}
        </Paged>
      </Dialog>
    </>
  );
}
