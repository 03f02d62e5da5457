export const BOOKS = [
  { id: 'battle-rules', name: 'Battle rules' },
  { id: 'campaign-rules', name: 'Campaign rules' },
  { id: 'browser', name: 'Controls' },
];
