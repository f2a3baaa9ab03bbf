import { createContext, type ReactNode, useContext } from 'react';
import { createPortal } from 'react-dom';

export const ViewToolsSlot = createContext<HTMLElement | null>(null);

/** Puts a view's own controls beside the tabs that switch views. */
export function ViewTools({ children }: { readonly children: ReactNode }): ReactNode {
  const slot = useContext(ViewToolsSlot);
  return slot && createPortal(children, slot);
}
