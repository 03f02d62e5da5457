import { MediaQuery } from 'svelte/reactivity';

/** Whether a game's panel lies under its board and not beside it, as in the styles of `Frame`. */
export const isPhone = new MediaQuery('(max-width: 800px) and (orientation: portrait)');
