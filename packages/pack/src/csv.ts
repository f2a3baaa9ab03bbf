import { escapeText } from '@acs/text';
import { stringify } from 'csv-stringify/sync';

/** The library guards a cell's first character. A formula may also follow a space, or a `;` where that separates. */
const BEFORE_FORMULA = /^\s(?=\s*[=+\-@])|;(?=[\s"]*[=+\-@])/g;

/** For text whose trace values are already escaped, such as a sentence. */
export const csvCell = (text: string): string =>
  text.replace(BEFORE_FORMULA, (each) => `\\u{${each.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}}`);

/** For a trace value. */
export const csvText = (text: string | null | undefined): string => csvCell(escapeText(text ?? ''));

export const csvRows = (rows: (string | number)[][], { bom = false } = {}): string =>
  stringify(rows, { escape_formulas: true, quoted_string: true, record_delimiter: 'windows', bom });
