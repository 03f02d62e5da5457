/**
 * The page's one rule against slips. The tail of a double click, of a double tap or of a held key reaches only a control
 * that was already there, with the same words, when the gesture began; and nothing at all once the gesture has given an
 * order. So + can be tapped as fast as one likes, and the next question is never answered unread.
 */

/** A press that comes this soon after a release, and this near to it, belongs to the same gesture. */
const TAIL_MS = 400;
const NEAR_PX = { mouse: 10, finger: 32 };

const CONTROLS =
  'button, a, input, select, textarea, label, summary, dialog, [role=button], [role=application], [data-piece], [data-kind]';
const PRESSING_KEYS = ['Enter', ' '];

interface Gesture {
  /** A key, or where the pointer came down. */
  by: string | { x: number; y: number };
  /** The controls that were within its reach when it began. */
  found: Map<Element, { words: string | null; box: DOMRect }>;
  hasOrdered: boolean;
  releasedAt?: number;
}

let last: Gesture | undefined;
/** The pointer's press that has yet to become a click, and the gesture whose tail it is. */
let press: { tailOf?: Gesture; isDropped: boolean } | undefined;

/** Whatever sends an order calls this, so that the rest of the gesture sends no other. */
export function spendGesture(): void {
  if (last) last.hasOrdered = true;
}

const controlAt = (target: EventTarget | null) =>
  target instanceof Element ? (target.closest(CONTROLS) ?? target) : null;
const wordsOf = (control: Element) => control.getAttribute('aria-label') ?? control.textContent;
const reachOf = (event: PointerEvent) => (event.pointerType === 'mouse' ? NEAR_PX.mouse : NEAR_PX.finger);

function begin(by: Gesture['by'], targets: (EventTarget | null)[]): void {
  const controls = targets.map(controlAt).filter((control) => control !== null);
  const found = new Map(controls.map((it) => [it, { words: wordsOf(it), box: it.getBoundingClientRect() }]));
  last = { by, found, hasOrdered: false };
}

function isNear({ by }: Gesture, event: PointerEvent): boolean {
  return typeof by !== 'string' && Math.hypot(event.clientX - by.x, event.clientY - by.y) <= reachOf(event);
}

function isRecent({ releasedAt }: Gesture, event: Event): boolean {
  return releasedAt !== undefined && event.timeStamp - releasedAt < TAIL_MS;
}

function mayTakeTail(gesture: Gesture, event: Event): boolean {
  const control = controlAt(event.target);
  const before = control && gesture.found.get(control);
  if (gesture.hasOrdered || !before || before.words !== wordsOf(control)) return false;
  if (!(event instanceof PointerEvent) || event.type !== 'pointerdown') return true;
  // A neighbour that has slid under the pointer has appeared there too.
  const { left, right, top, bottom } = before.box;
  const [x, y] = [event.clientX, event.clientY];
  return control === [...gesture.found.keys()][0] || (x >= left && x <= right && y >= top && y <= bottom);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  if (!event.isPrimary || event.button) return;
  const tailOf = last && isRecent(last, event) && isNear(last, event) ? last : undefined;
  press = { tailOf, isDropped: !!tailOf && !mayTakeTail(tailOf, event) };
  if (press.isDropped) return drop(event);
  const [x, y, reach] = [event.clientX, event.clientY, reachOf(event)];
  const around = [-reach, 0, reach].flatMap((east) =>
    [-reach, 0, reach].map((south) => document.elementFromPoint(x + east, y + south)),
  );
  begin({ x, y }, [event.target, ...around]);
}

function onPointerUp(event: PointerEvent): void {
  // A drag has no tail, and a dropped press does not prolong the gesture.
  if (last && press && !press.isDropped && isNear(last, event)) last.releasedAt ??= event.timeStamp;
}

function onClick(event: MouseEvent): void {
  // A key's click, and a script's, count no presses.
  if (!press || !event.detail) return;
  const { tailOf, isDropped } = press;
  press = undefined;
  // The page may have changed while the finger was down.
  if (isDropped || (tailOf && !mayTakeTail(tailOf, event))) drop(event);
}

function onKeyDown(event: KeyboardEvent): void {
  const isPressing = PRESSING_KEYS.includes(event.key);
  if (last?.by === event.key && (event.repeat || (isPressing && isRecent(last, event)))) {
    if (isPressing ? !mayTakeTail(last, event) : last.hasOrdered) return drop(event);
  }
  if (!event.repeat) begin(event.key, [event.target]);
}

function onKeyUp(event: KeyboardEvent): void {
  if (last?.by === event.key) last.releasedAt ??= event.timeStamp;
}

/** Call it before anything else listens to the window. */
export function guardGestures(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', (event) => press?.isDropped && drop(event), true);
  addEventListener('pointerup', onPointerUp, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
  addEventListener('keyup', onKeyUp, true);
}
