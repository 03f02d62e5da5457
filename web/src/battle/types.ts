import type {
  BattleAction,
  BattleAnswer,
  BattleEvent,
  BattleQuery,
  BattleScene,
  LogEntry,
  MoveAnswer,
  ReachAnswer,
} from '../api/types';

export type Unit = BattleScene['units'][number];
export type Leader = BattleScene['leaders'][number];
export type Ground = BattleScene['ground'][number];
export type Fight = NonNullable<BattleScene['fight']>;
type Answers = { reach: ReachAnswer; move: MoveAnswer } & {
  [Tagged in Extract<BattleAnswer, { type: string }> as Tagged['type']]: Tagged;
};
export type Answer<Type extends keyof Answers> = Answers[Type];
export type Action = Answer<'actions'>['actions'][number];
/** What a choice does: one of a unit's actions, or a leader's joining. */
export type ActionKind = BattleAction['type'] | 'join';
export type Pace = NonNullable<Extract<BattleQuery, { type: 'move' }>['pace']>;

/** Puts a query to the battle, whichever game it is part of. */
export type Consult = (query: BattleQuery) => Promise<BattleAnswer>;

/** An event of the battle, with its line in the log. */
export interface Happening {
  event: BattleEvent;
  entry: LogEntry;
}

export const isUnit = (piece: Unit | Leader): piece is Unit => 'bases' in piece;

/** The number of faces of a die such as `d8`. */
export const sidesOf = (die: string): number => Number(die.slice(1));
