import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';

/** Stands before a page's heading. */
export function Crumb(): ReactNode {
  return (
    <span className="shrink-0 font-normal text-muted">
      <Link to="/rules" activeOptions={{ exact: true }} className="mr-2 hover:underline">
        Rules
      </Link>
      <span aria-hidden>/</span>
    </span>
  );
}
