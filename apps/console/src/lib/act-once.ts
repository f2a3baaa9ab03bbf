let hasActed = false;

/**
 * Says that the latest click or key changed something, or opened or closed a dialog. The rest of a double click, or of
 * a key held down, is then dropped: it would undo the act, or land on whatever has moved into its place.
 */
export function acted(): void {
  hasActed = true;
}

function dropIfRepeat(event: Event, isRepeat: boolean): void {
  hasActed &&= isRepeat;
  if (!hasActed) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

window.addEventListener('click', (event) => dropIfRepeat(event, event.detail > 1), true);
window.addEventListener('keydown', (event) => dropIfRepeat(event, event.repeat && event.key === 'Enter'), true);
