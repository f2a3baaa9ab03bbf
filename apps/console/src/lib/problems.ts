/** The server refuses invalid input as `field: words; field: words`. These are the words for one field. */
export const problemWith = (error: Error | null | undefined, field: string): string | undefined =>
  error?.message
    .split('; ')
    .find((part) => part.startsWith(`${field}: `))
    ?.slice(field.length + 2);

/** What is left of a refusal for the form as a whole, once these fields have shown theirs. */
export function besides(error: Error | null, ...fields: readonly string[]): Error | null {
  const rest = error?.message.split('; ').filter((part) => !fields.some((field) => part.startsWith(`${field}: `)));
  return rest?.length ? new Error(rest.join('; ')) : null;
}
