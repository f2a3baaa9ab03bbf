import { quote } from '@acs/model';
import { quotedText } from '@acs/text';
import { isPackName } from './format.ts';

export interface Problem {
  /** As the archive spells it, so hostile text; `null` for the archive as a whole. */
  readonly file: string | null;
  /** Our own words. */
  readonly fault: string;
}

export const problemText = ({ file, fault }: Problem): string =>
  file === null ? fault : `${isPackName(file) ? file : quotedText(quote(file))}: ${fault}`;

/** A pack that is not intact. The message quotes nothing from it; `problems` has the names of foreign files. */
export class PackError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const said = problems.map(({ file, fault }) =>
      file === null || isPackName(file) ? problemText({ file, fault }) : `another file: ${fault}`,
    );
    super([...new Set(said)].join('; '));
    this.problems = problems;
  }
}

export const refusal = (file: string | null, fault: string): PackError => new PackError([{ file, fault }]);
