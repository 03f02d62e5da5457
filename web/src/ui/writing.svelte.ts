import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/**
 * Whether someone is in the middle of a sentence. What the game brings up unasked, a tab or a dialog, waits for him:
 * it would take his box away, and his next space would press its button.
 */
export const writing = $state({ isOn: false });

/** How long a form may be gone, as when a campaign's map gives way to a battle, and still be written on. */
const GAP = 1000;
let ending: ReturnType<typeof setTimeout> | undefined;

/** For a form in which writing goes on from the first letter, until the writer turns to something else. */
export const holdsAttention: Attachment<HTMLFormElement> = (form) => {
  const stop = () => (writing.isOn = false);
  const stopIfOutside = ({ target }: Event) => target instanceof Node && !form.contains(target) && stop();
  const listeners = [
    on(form, 'input', () => (writing.isOn = true)),
    on(form, 'keydown', (event) => event.key === 'Escape' && stop()),
    on(window, 'keyup', (event) => event.key === 'Tab' && stopIfOutside(event)),
    on(window, 'click', stopIfOutside, { capture: true }),
  ];
  clearTimeout(ending);
  if (untrack(() => writing.isOn)) form.querySelector('input')?.focus();
  return () => {
    listeners.forEach((remove) => remove());
    ending = setTimeout(stop, GAP);
  };
};
