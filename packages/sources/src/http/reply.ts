/** Access to the frame of a reply. The records inside it are left to `@acs/formats`. */
export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (json: unknown): json is Fields =>
  typeof json === 'object' && json !== null && !Array.isArray(json);

export const fieldsOf = (json: unknown): Fields => (isFields(json) ? json : {});

/** Protobuf JSON leaves an empty list out, and Go writes it as `null`. */
export const listOf = (json: unknown): readonly unknown[] => (Array.isArray(json) ? json : []);

export const textsOf = (json: unknown): string[] => listOf(json).filter((item) => typeof item === 'string');

export const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim() !== '');
