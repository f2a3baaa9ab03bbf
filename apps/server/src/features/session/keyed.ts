import type { KeyedSession } from '@acs/view';
import type { LoadedSession } from '../../engine/sessions/sessions.ts';

export const keyed = ({ item, session }: LoadedSession): KeyedSession => ({ key: item.key, session });
