import { templateProblem } from '@acs/view';
import { z } from 'zod';

const linkSchema = z.strictObject({
  scheme: z
    .string()
    .regex(/^[a-z][a-z\d+.-]*$/i, "a scheme is what precedes a reference's first colon, such as vault")
    .toLowerCase(),
  template: z.string().superRefine((template, context) => {
    const message = templateProblem(template);
    if (message !== null) context.addIssue({ code: 'custom', message });
  }),
});

export const evidenceLinksSchema = z
  .array(linkSchema)
  .refine((links) => new Set(links.map(({ scheme }) => scheme)).size === links.length, 'a scheme is listed twice')
  .default([]);
