/** Keeps the address and the app's set-up in step, so that reload and Back work. */
import { fromQuery, toQuery } from "../setup/setup.ts";
import type { App, Navigation } from "./app.ts";

export function followAddress(app: App): void {
  let lastGesture: string | undefined;
  const open = (): void => {
    lastGesture = undefined;
    void app.open(fromQuery(location.search));
  };
  app.addEventListener("navigate", (event) => {
    const { setup, gesture } = (event as CustomEvent<Navigation>).detail;
    const query = `${toQuery(setup)}${app.form === "frame" ? "&embed=1" : ""}`;
    if (query === location.search) return;
    // A frame shares its history with the host page, whose Back button is not ours to fill.
    const continues = app.form === "frame" || (gesture !== undefined && gesture === lastGesture);
    lastGesture = gesture;
    try {
      history[continues ? "replaceState" : "pushState"](null, "", query);
    } catch {
      // Browsers refuse a flood of changes, as from a held arrow key. The next one puts the address right.
    }
  });
  addEventListener("popstate", open);
  open();
}
