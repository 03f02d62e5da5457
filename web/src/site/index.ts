import Keeping from './Keeping.svelte';
import Notes from './Notes.svelte';

const whole = {
  transport: async (request: Request) => (await import('./transport')).transport(request),
  /** Takes in a zip file of games and content. Gives nothing for any other file. */
  importAll: async (file: File) => (await import('./archive')).importIfArchive(file),
  Keeping,
  Notes,
};

/** What the page has in place of a server, when it is built as plain files. */
export type Site = typeof whole;

export const site = whole as Site | null;
