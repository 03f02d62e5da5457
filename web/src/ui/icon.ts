import type { Component } from 'svelte';
import type { SVGAttributes } from 'svelte/elements';

/** What `import Crown from '~icons/game-icons/crown'` gives. Only the icons that are imported reach the bundle. */
export type Icon = Component<SVGAttributes<SVGSVGElement>>;
