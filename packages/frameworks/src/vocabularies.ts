import type { Vocabulary } from './base/vocabulary.ts';
import { googleAdk } from './vocabularies/google-adk.ts';
import { mastra } from './vocabularies/mastra.ts';
import { openInference } from './vocabularies/openinference.ts';
import { openLlmetry } from './vocabularies/openllmetry.ts';
import { otelGenAi } from './vocabularies/otel-genai.ts';
import { pydanticAi } from './vocabularies/pydantic-ai.ts';
import { strands } from './vocabularies/strands.ts';
import { vercelAi } from './vocabularies/vercel-ai.ts';

/** Where two state a fact, the earlier stands. The convention is first, but names a span only if no other does. */
export const VOCABULARIES: readonly Vocabulary[] = [
  otelGenAi,
  vercelAi,
  googleAdk,
  mastra,
  strands,
  pydanticAi,
  openLlmetry,
  openInference,
];
