export const INPUT =
  'h-8 w-full rounded-md border border-line-strong bg-panel px-2.5 text-base text-text -outline-offset-1 placeholder:text-muted';

export const TEXTAREA = `${INPUT.replace('h-8', 'min-h-20')} py-1.5`;
export const FIELD = 'flex flex-col gap-0.5 text-muted text-sm';
