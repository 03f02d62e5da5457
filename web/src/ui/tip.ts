import type { Attachment } from 'svelte/attachments';

const MARGIN = 6;
let bubble: HTMLElement | undefined;
let owner: Element | undefined;

function makeBubble(): HTMLElement {
  const made = Object.assign(document.createElement('div'), { className: 'tip', id: 'tip', popover: 'manual' });
  made.setAttribute('role', 'tooltip');
  document.body.append(made);
  addEventListener('keydown', (event) => event.key === 'Escape' && hide(owner));
  addEventListener('pointerdown', (event) => !owner?.contains(event.target as Node) && hide(owner), true);
  addEventListener('scroll', () => hide(owner), true);
  return made;
}

function show(element: Element, text: string): void {
  hide(owner);
  bubble ??= makeBubble();
  owner = element;
  bubble.textContent = text;
  bubble.showPopover();
  element.setAttribute('aria-describedby', bubble.id);
  const [at, size] = [element.getBoundingClientRect(), bubble.getBoundingClientRect()];
  const left = Math.min(at.left + at.width / 2 - size.width / 2, innerWidth - size.width - MARGIN);
  const above = at.top - size.height - MARGIN;
  bubble.style.left = `${Math.max(MARGIN, left)}px`;
  bubble.style.top = `${above > MARGIN ? above : at.bottom + MARGIN}px`;
}

function hide(element: Element | undefined): void {
  if (!element || element !== owner) return;
  owner = undefined;
  element.removeAttribute('aria-describedby');
  bubble?.hidePopover();
}

/** `{@attach tip(text)}`: words shown on hover, on focus and on a tap. Works on HTML and SVG elements. */
export function tip(text: string | null | undefined): Attachment<Element> {
  return (element) => {
    if (!text) return;
    const done = new AbortController();
    const on = (type: string, act: (event: PointerEvent) => unknown) =>
      element.addEventListener(type, (event) => act(event as PointerEvent), { signal: done.signal });
    on('pointerenter', () => show(element, text));
    on('pointerleave', (event) => event.pointerType !== 'touch' && hide(element));
    on('focusin', () => element.matches(':focus-visible') && show(element, text));
    on('focusout', () => hide(element));
    // A control that worked has said all that it needs to.
    on('click', () => (element.matches('button:not([aria-disabled=true]), a') ? hide(element) : show(element, text)));
    return () => {
      done.abort();
      hide(element);
    };
  };
}
