/** A position that the player has gone to, and how to show getting there. */
export interface Seek {
  position: number;
  /** How long the step may take to draw. */
  slideMs: number;
  /** Whether steps come slowly enough to be read out. */
  leisurely: boolean;
}

/** A move to a position by hand, rather than by playing. */
export const jumpTo = (position: number): Seek => ({ position, slideMs: 140, leisurely: true });
