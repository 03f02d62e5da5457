/** How a unit or a leader is lit on the table. */
export interface Look {
  isSelected?: boolean;
  /** It can be given an order now. */
  isReady?: boolean;
  /** It is the target, or is in the fight, that the panel is showing. */
  isAimedAt?: boolean;
  /** A press on it starts a drag of its own, and does not pan the table. */
  canDrag?: boolean;
  /** Its discipline roll in this turn. */
  roll?: number;
}
