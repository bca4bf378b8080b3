import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Keeps the screen on while both hands are on a real puzzle. A browser or a frame that refuses costs nothing more. */
export class WakeLock implements ReactiveController {
  private held?: Promise<WakeLockSentinel | undefined>;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly isWanted: () => boolean,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    // A hidden page loses its lock, and must ask again when it returns.
    document.addEventListener("visibilitychange", this.settle);
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this.settle);
    this.settle();
  }

  hostUpdated(): void {
    this.settle();
  }

  private readonly settle = (): void => {
    if (this.host.isConnected && !document.hidden && this.isWanted()) {
      this.held ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      void this.held?.then((lock) => lock?.release());
      this.held = undefined;
    }
  };
}
