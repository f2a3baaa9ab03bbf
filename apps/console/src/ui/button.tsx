import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const VARIANTS = {
  default: 'border-line bg-panel hover:border-line-strong hover:bg-hover',
  primary: 'border-focus bg-focus font-medium text-on-solid hover:opacity-90',
  ghost: 'border-transparent text-muted hover:bg-hover hover:text-text',
} as const;

const SIZES = { md: 'h-8 gap-1.5 px-3 text-base', sm: 'h-6 gap-1 px-1.5 text-sm' } as const;

interface Look {
  readonly variant?: keyof typeof VARIANTS;
  readonly size?: keyof typeof SIZES;
}

/** For a link that should look like a button. */
export const buttonClass = ({ variant = 'default', size = 'md' }: Look = {}): string =>
  clsx(
    'inline-flex shrink-0 items-center justify-center whitespace-nowrap rounded-md border font-sans',
    'disabled:pointer-events-none disabled:opacity-50',
    VARIANTS[variant],
    SIZES[size],
  );

type ButtonProps = ComponentProps<'button'> & Look & { readonly icon?: LucideIcon };

export function Button({ variant, size, icon: Icon, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={clsx(buttonClass({ variant, size }), className)} {...rest}>
      {Icon && <Icon aria-hidden size={size === 'sm' ? 13 : 14} className="shrink-0" />}
      {children}
    </button>
  );
}
