import type { Transcript } from '@acs/view';
import { createContext } from 'react';

/** A revealed conversation is the state of the session's pane: it outlasts a change of view, and goes with the page. */
export const HeldTranscript = createContext<readonly [Transcript | null, (transcript: Transcript | null) => void]>([
  null,
  () => {},
]);
