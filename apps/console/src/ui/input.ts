export const INPUT =
  'h-8 w-full rounded-md border border-line-strong bg-panel px-2.5 text-base text-text -outline-offset-1 placeholder:text-muted';
