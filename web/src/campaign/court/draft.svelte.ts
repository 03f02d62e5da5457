/** C42: a bargain as it is put together. The engine lists its possible terms, and weighs those that are chosen. */
import type { CampaignChoice, DraftTerm, TermSide } from '../../api/types';
import type { KeptDraft } from '../../ui/draft.svelte';
import { formDraft } from '../state/draft';
import { watch, type Weighed } from '../state/queries.svelte';
import { reason } from '../words';

export interface Chosen {
  /** Their keys. */
  terms: string[];
  marks_given: number;
  marks_asked: number;
}

interface Options {
  /** The draft is dropped when this changes, as it is at the month's end. */
  occasion: string;
  /** The offer that it answers, and begins from. */
  answers?: Chosen;
  /** The engine is asked about it only meanwhile. */
  isShown?: () => boolean;
}

const NOTHING: Chosen = { terms: [], marks_given: 0, marks_asked: 0 };

export class Draft implements Weighed {
  readonly #kept: KeptDraft<Chosen>;
  readonly #listed;
  readonly #weighed;

  /** Make it while a component starts. */
  constructor(
    readonly house: string,
    { occasion, answers, isShown = () => true }: Options,
  ) {
    const { terms, marks_given, marks_asked } = answers ?? NOTHING;
    const fresh = () => ({ terms: [...terms], marks_given, marks_asked });
    this.#kept = formDraft(answers ? 'answer' : `bargain.${house}`, fresh, occasion);
    const query = (chosen: Chosen) => ({ type: 'bargain' as const, with: house, ...chosen });
    this.#listed = watch(() => (isShown() ? query(NOTHING) : undefined));
    this.#weighed = watch(() => (isShown() && this.menu ? query(this.#chosen) : undefined));
  }

  /** All that could be chosen. */
  get menu() {
    return this.#listed.answer?.draft;
  }

  /** A term that has left the list since it was ticked could not be unticked, so it is left out. */
  get #chosen(): Chosen {
    const { terms, marks_given, marks_asked } = this.#kept.value;
    return { terms: terms.filter((key) => this.menu?.terms.some((it) => it.key === key)), marks_given, marks_asked };
  }

  has({ key }: DraftTerm): boolean {
    return this.#kept.value.terms.includes(key);
  }

  /** Takes one of these terms, or none, in place of the others. */
  choose(among: DraftTerm[], key: string | undefined): void {
    const others = this.#kept.value.terms.filter((chosen) => !among.some((it) => it.key === chosen));
    this.#kept.value.terms = key ? [...others, key] : others;
  }

  marks(by: TermSide): number {
    return by === 'given' ? this.#kept.value.marks_given : this.#kept.value.marks_asked;
  }

  /** A sum takes the place of any that went the other way. */
  setMarks(by: TermSide, marks: number): void {
    this.#kept.value.marks_given = by === 'given' ? marks : 0;
    this.#kept.value.marks_asked = by === 'asked' ? marks : 0;
  }

  clear(): void {
    this.#kept.value = { ...NOTHING, terms: [] };
  }

  get choice(): CampaignChoice | undefined {
    return this.#weighed.answer?.draft.choice ?? undefined;
  }

  get isFresh(): boolean {
    return this.#listed.isFresh && this.#weighed.isFresh;
  }

  get refusal(): string | undefined {
    const refusal = this.choice?.refusal;
    return refusal ? reason(refusal) : (this.#listed.fault ?? this.#weighed.fault);
  }
}
