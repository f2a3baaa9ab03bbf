import { isDeepStrictEqual } from 'node:util';
import type { WorkStore } from '@acs/store';
import { z } from 'zod';
import { type CaptureSettings, captureSettingsSchema } from '../../platform/config/capture.ts';
import type { Config } from '../../platform/config/config.ts';
import { UserError } from '../../platform/errors.ts';
import { collection, type Kind, NO_TENANT } from '../work/collection.ts';

const SECTIONS = ['capture', 'decisionTraces', 'runtime', 'dataFlow'] as const;
type Section = (typeof SECTIONS)[number];

// Checked only once it is joined with the configuration, which can so replace what a later release refuses.
const sectionSchema = z.record(z.string(), z.unknown());
const keptSchema = z.object({
  capture: sectionSchema,
  decisionTraces: sectionSchema,
  runtime: sectionSchema.default({}),
  dataFlow: sectionSchema.default({}),
  /** Until the store is first served, it is the commands that say how it is protected. */
  isUnserved: z.boolean().optional(),
});
type Kept = z.infer<typeof keptSchema>;

const POLICY: Kind<Kept> = { name: 'served-policy', schema: keptSchema };
const AT = { tenant: NO_TENANT, id: 'capture' };
const bySection = (of: (section: Section) => Kept[Section]): Pick<Kept, Section> =>
  Object.fromEntries(SECTIONS.map((section) => [section, of(section)])) as Pick<Kept, Section>;

const NOTHING: Kept = { ...bySection(() => ({})), isUnserved: true };
const DEFAULTS = captureSettingsSchema.parse({});

export interface Policy {
  /** For the analysis, and for what leaves the store. */
  readonly settings: CaptureSettings;
  /** For new records. It withholds at least what `settings` does. */
  readonly withholding: CaptureSettings;
  /** Where it differs from the configuration. */
  readonly notice: string | null;
  /** Whether this process says what the store keeps. */
  readonly isDeciding: boolean;
  /** Makes it the store's own, if this process may change that. */
  keep(): Promise<void>;
}

/** A section of the configuration may have more keys than a store keeps. */
const entriesOf = (settings: CaptureSettings, section: Section, takes: (key: string, value: unknown) => boolean) =>
  Object.fromEntries(
    Object.entries(settings[section]).filter(([key, value]) => key in DEFAULTS[section] && takes(key, value)),
  );

/** The keys of `a` that have another value in `b`. */
const differing = (a: CaptureSettings, b: CaptureSettings, section: Section): Kept[Section] =>
  entriesOf(a, section, (key, value) => !isDeepStrictEqual(value, Reflect.get(b[section], key)));

const namesOf = (a: CaptureSettings, b: CaptureSettings): string =>
  SECTIONS.flatMap((section) => Object.keys(differing(a, b, section)).map((key) => `${section}.${key}`)).join(', ');

function checked(sections: Pick<Kept, Section>): CaptureSettings {
  const { data, error } = captureSettingsSchema.safeParse(sections);
  if (data) return data;
  const problems = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; ');
  throw new UserError(`The store's own settings no longer hold: ${problems}. Serve it with that key set in --config.`);
}

/** The kept policy, but for the keys that the configuration sets. */
function changed(kept: Kept, config: Config): CaptureSettings {
  const of = (section: Section): Kept[Section] => ({
    ...kept[section],
    ...entriesOf(config, section, (key) => config.states(section, key)),
  });
  return checked(bySection(of));
}

const union = (a: readonly string[], b: readonly string[]): string[] => [...new Set([...a, ...b])];

/** The first matching rule decides, so an added one goes first only if nothing is stricter. */
function stricter({ capture }: CaptureSettings, asked: CaptureSettings): CaptureSettings['capture'] {
  const added = asked.capture.rules.filter((rule) => !capture.rules.some((own) => isDeepStrictEqual(own, rule)));
  return {
    rules: [
      ...added.filter(({ mode }) => mode === 'none'),
      ...capture.rules,
      ...added.filter(({ mode }) => mode !== 'none'),
    ],
    contentFields: union(capture.contentFields, asked.capture.contentFields),
  };
}

/**
 * A store keeps its policy. Other settings would store for good what it withholds, and would have every session analysed
 * again by other rules. So only a server changes it, and only in the keys that its configuration sets. A command's
 * configuration can withhold and hide more, for that run.
 */
export async function policyOf(store: WorkStore, config: Config, isServer: boolean): Promise<Policy> {
  const policies = collection(store, POLICY);
  const stored = await policies.get(AT);
  const kept = stored?.value ?? NOTHING;
  const asked = changed(kept, config);

  if (isServer || kept.isUnserved) {
    const names = namesOf(asked, config);
    // Without the defaults, so that a later release's apply.
    const next: Kept = {
      ...bySection((section) => differing(asked, DEFAULTS, section)),
      ...(!isServer && { isUnserved: true }),
    };
    return {
      settings: asked,
      withholding: asked,
      notice: isServer && names ? `The store keeps its own ${names}. To change that, set it in --config.` : null,
      isDeciding: true,
      async keep() {
        if (isDeepStrictEqual(next, kept)) return;
        await (isServer ? policies.overwrite(AT, next) : policies.put(AT, next, stored?.version ?? null));
      },
    };
  }

  const served = checked(kept);
  const settings = { ...served, capture: stricter(served, asked) };
  const prohibitedFragments = union(
    served.decisionTraces.prohibitedFragments,
    asked.decisionTraces.prohibitedFragments,
  );
  const names = namesOf(asked, served);
  return {
    settings,
    withholding: { ...settings, decisionTraces: { ...served.decisionTraces, prohibitedFragments } },
    notice: names
      ? `The store is served with another ${names}, which only serve changes. This command follows the store, and also withholds and hides what --config does.`
      : null,
    isDeciding: false,
    keep: async () => {},
  };
}
