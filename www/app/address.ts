/** Keeps the address and the app's set-up in step, so that reload and Back work. The rest goes in the history's state. */
import { fromQuery, toQuery } from "../setup/setup.ts";
import type { App, Navigation, Unlinked } from "./app.ts";

const stored = (): Unlinked => (history.state as Unlinked | null) ?? {};

export function followAddress(app: App): void {
  let lastGesture: string | undefined;
  const open = (): void => {
    lastGesture = undefined;
    void app.open(fromQuery(location.search), stored());
  };
  app.addEventListener("navigate", (event) => {
    const { setup, unlinked, gesture } = (event as CustomEvent<Navigation>).detail;
    const query = `${toQuery(setup)}${app.form === "frame" ? "&embed=1" : ""}`;
    const stays = query === location.search;
    if (stays && JSON.stringify(unlinked) === JSON.stringify(stored())) return;
    // A move changes no setting, although it may spell out the ones that the address left to their defaults.
    const isMove = gesture === "playing";
    // A frame shares its history with the host page, whose Back button is not ours to fill.
    const continues = stays || isMove || app.form === "frame" || (gesture !== undefined && gesture === lastGesture);
    if (!stays || isMove) lastGesture = gesture;
    try {
      // Back must not lead to the half-typed text that has just become a board.
      const { refused, played } = stored();
      if (!continues && !unlinked.refused && refused) history.replaceState({ played }, "");
      history[continues ? "replaceState" : "pushState"](unlinked, "", query);
    } catch {
      // Browsers refuse a flood of changes, as from a held arrow key. The next one puts the address right.
    }
  });
  addEventListener("popstate", open);
  open();
}
