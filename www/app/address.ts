/** Keeps the address and the app's set-up in step, so that reload and Back work. Refused text goes in the history's state. */
import { fromQuery, toQuery } from "../setup/setup.ts";
import type { App, Navigation, Refused } from "./app.ts";

export function followAddress(app: App): void {
  let lastGesture: string | undefined;
  const open = (): void => {
    lastGesture = undefined;
    void app.open(fromQuery(location.search), (history.state as Refused | null) ?? undefined);
  };
  app.addEventListener("navigate", (event) => {
    const { setup, refused = null, gesture } = (event as CustomEvent<Navigation>).detail;
    const query = `${toQuery(setup)}${app.form === "frame" ? "&embed=1" : ""}`;
    const stays = query === location.search;
    if (stays && !refused && !history.state) return;
    // A frame shares its history with the host page, whose Back button is not ours to fill.
    const continues = stays || app.form === "frame" || (gesture !== undefined && gesture === lastGesture);
    if (!stays) lastGesture = gesture;
    try {
      // Back must not lead to the half-typed text that has just become a board.
      if (!continues && !refused && history.state) history.replaceState(null, "");
      history[continues ? "replaceState" : "pushState"](refused, "", query);
    } catch {
      // Browsers refuse a flood of changes, as from a held arrow key. The next one puts the address right.
    }
  });
  addEventListener("popstate", open);
  open();
}
