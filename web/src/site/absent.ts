import type { Site } from './index';

/** What `#site` is in the page that a server embeds. */
export const site = null as Site | null;
