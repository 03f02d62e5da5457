let page = $state.raw<{ doc: string; rule?: string } | null>(null);

/** The rulebook that opens over any screen. */
export const rulebook = {
  get page() {
    return page;
  },
  /** At a rule such as `B10`, or with only the letter, at the start of that book. */
  open(rule: string): void {
    page = { doc: rule.startsWith('C') ? 'campaign-rules' : 'battle-rules', rule };
  },
  openDoc(doc: string): void {
    page = { doc };
  },
  close(): void {
    page = null;
  },
};
