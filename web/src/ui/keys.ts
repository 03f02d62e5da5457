/** Whether a key was pressed by itself, and not into a field or under a dialog. */
export function isShortcut(event: KeyboardEvent, key: string): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  const isTyping = (event.target as Element).matches('input:not([type=range], [type=checkbox]), textarea, select');
  return event.key.toLowerCase() === key.toLowerCase() && !isTyping && !document.querySelector('dialog[open]');
}
