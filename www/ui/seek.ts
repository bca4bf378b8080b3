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

/** The step that a bare ← or → asks for. It takes the key, so that nothing further up steps again. */
export function arrowStep(event: KeyboardEvent): number | undefined {
  const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!change || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  event.preventDefault();
  return change;
}
