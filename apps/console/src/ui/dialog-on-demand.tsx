import type { ComponentProps, ReactNode } from 'react';
import type { Dialog as Eager } from './dialog.tsx';
import { onDemand } from './on-demand.tsx';

const Loaded = onDemand(null, async () => (await import('./dialog.tsx')).Dialog);

/** For a dialog that is part of a page: its code is fetched when it first opens. */
export const Dialog = (props: ComponentProps<typeof Eager>): ReactNode => props.open && <Loaded {...props} />;
