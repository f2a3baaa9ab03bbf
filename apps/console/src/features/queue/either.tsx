import { type ReactNode, useId } from 'react';

interface EitherProps<Value extends string> {
  readonly legend: string;
  readonly labels: Readonly<Record<Value, string>>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of the ways to read a search, in words that finish the legend's sentence. */
export function Either<Value extends string>({ legend, labels, value, onChange }: EitherProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="text-sm">
      <legend className="text-muted">{legend}</legend>
      {(Object.entries(labels) as [Value, string][]).map(([each, label]) => (
        <label key={each} className="flex h-6 items-center gap-1.5">
          <input
            type="radio"
            name={name}
            checked={each === value}
            onChange={() => onChange(each)}
            className="accent-focus"
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
