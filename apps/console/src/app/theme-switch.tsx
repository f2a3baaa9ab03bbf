import { Monitor, Moon, Sun } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { EVERYWHERE, useShortcuts } from '#lib/use-shortcuts.ts';

const THEMES = [
  { id: 'system', label: 'System theme', icon: Monitor },
  { id: 'light', label: 'Light theme', icon: Sun },
  { id: 'dark', label: 'Dark theme', icon: Moon },
] as const;

/** public/theme.js applies the saved choice before the first paint. */
function applyTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  try {
    localStorage.setItem('acs-console.theme', theme);
  } catch {
    // Storage is blocked: the choice lasts until the page is reloaded.
  }
}

export function ThemeSwitch(): ReactNode {
  const [theme, setTheme] = useState(document.documentElement.dataset.theme ?? 'system');
  function choose(id: string): void {
    setTheme(id);
    applyTheme(id);
  }
  useShortcuts(
    EVERYWHERE,
    THEMES.map(({ id, label }) => ({ label, run: () => choose(id) })),
  );
  return (
    <div role="radiogroup" aria-label="Theme" className="flex rounded-md border p-px">
      {THEMES.map(({ id, label, icon: Icon }) => (
        <label
          key={id}
          title={label}
          className="relative grid size-6 place-items-center rounded-[5px] text-muted outline-focus hover:text-text has-checked:bg-selected has-checked:text-text has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name="theme"
            aria-label={label}
            checked={theme === id}
            onChange={() => choose(id)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          <Icon aria-hidden size={13} />
        </label>
      ))}
    </div>
  );
}
