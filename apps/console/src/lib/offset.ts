/** Where a list's page begins, as the URL holds it: absent for the first. */
export const parseOffset = (raw: unknown): number | undefined =>
  /^[1-9]\d{0,8}$/.test(String(raw)) ? Number(raw) : undefined;
