import { DEFAULT_TENANT, PARTIES } from '@acs/model';
import { durationSchema } from '@acs/sources';
import { z } from 'zod';
import { tenantSchema } from '../tenant.ts';
import { oidcSchema } from './oidc.ts';

const SHORTEST_TOKEN = 32;
const BUILT_IN_SOURCES = ['import', 'demo', 'otlp'];

/** Long enough that guessing is hopeless, and fit for an HTTP header. */
export const tokenSchema: z.ZodString = z
  .string()
  .min(SHORTEST_TOKEN, `a token has at least ${SHORTEST_TOKEN} characters; \`openssl rand -hex 32\` makes one`)
  .regex(/^[!-~]{0,512}$/, 'a token is up to 512 ASCII letters, digits and signs, with no spaces');

/** The name that evidence carries as its source. */
export const sourceNameSchema: z.ZodString = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,63}$/, 'a name is up to 64 letters, digits, dots, dashes and underscores')
  .refine((name) => !BUILT_IN_SOURCES.includes(name), `${BUILT_IN_SOURCES.join(', ')} are the console's own names`);

export const silentForSchema = durationSchema
  .refine((ms) => ms >= 1000 && ms <= 366 * 86_400_000, 'expected from 1s to 366d')
  .optional();

const ingestTokenSchema = z.strictObject({
  name: sourceNameSchema,
  token: tokenSchema,
  tenant: tenantSchema.default(DEFAULT_TENANT),
  party: z.enum(PARTIES).optional(),
  silentFor: silentForSchema,
});

export const authSchema = z
  .strictObject({
    accessToken: tokenSchema.optional(),
    ingestTokens: z.array(ingestTokenSchema).default([]),
    oidc: oidcSchema.optional(),
  })
  .superRefine(({ accessToken, ingestTokens }, context) => {
    const taken = { name: new Set<string>(), token: new Set([accessToken]) };
    for (const [index, entry] of ingestTokens.entries()) {
      for (const key of ['name', 'token'] as const) {
        if (taken[key].has(entry[key]))
          context.addIssue({
            code: 'custom',
            path: ['ingestTokens', index, key],
            message: `this ${key} is used twice`,
          });
        taken[key].add(entry[key]);
      }
    }
  });

export const needsSignIn = ({ accessToken, oidc }: z.infer<typeof authSchema>): boolean =>
  accessToken !== undefined || oidc !== undefined;

const isOrigin = (text: string): boolean =>
  /^https?:\/\//i.test(text) && URL.canParse(text) && new URL(text).href === `${new URL(text).origin}/`;

export const publicUrlSchema = z
  .string()
  .refine(isOrigin, 'expected an http or https address with no path, such as https://acs.example.com')
  .transform((text) => new URL(text).origin);
