/** Gives the worker's jobs one slice each in rotation, and lets messages in between any two. */
export class Turns {
  /** In the order of their turns. */
  private readonly waiting = new Map<number, () => void>();
  private isRotating = false;

  /** `nextTask` must let the client's messages in before it resolves. */
  constructor(private readonly nextTask: () => Promise<void>) {}

  /** Resolves when that job may do its next slice. */
  wait(id: number): Promise<void> {
    return new Promise((resume) => {
      this.waiting.set(id, resume);
      if (!this.isRotating) void this.rotate();
    });
  }

  /** Gives a job its turn now, if it is waiting for one. */
  wake(id: number): void {
    this.waiting.get(id)?.();
    this.waiting.delete(id);
  }

  private async rotate(): Promise<void> {
    this.isRotating = true;
    while (this.waiting.size > 0) {
      await this.nextTask();
      const [first] = this.waiting.keys();
      if (first !== undefined) this.wake(first);
    }
    this.isRotating = false;
  }
}
