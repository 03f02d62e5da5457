import credits from '../../../CREDITS.md?raw';

const docs = import.meta.glob<string>('../../../docs/*.md', { query: '?raw', import: 'default', eager: true });

/** Each page's id and Markdown. */
export const pages = [
  ...Object.entries(docs).map(([path, markdown]) => [path.replace(/.*\/|\.md$/g, ''), markdown]),
  ['credits', credits],
].sort();
