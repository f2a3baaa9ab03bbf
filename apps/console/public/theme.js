// Runs before the first paint, so that a chosen theme never flashes the system's. src/app/theme-switch.tsx saves it.
try {
  document.documentElement.dataset.theme = localStorage.getItem('acs-console.theme') ?? 'system';
} catch {
  // Storage is blocked: the system's theme applies.
}
