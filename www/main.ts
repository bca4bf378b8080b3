/** The page's entry. */
import { followAddress } from "./shell/address.ts";
import { App } from "./shell/app.ts";

const app = document.body.appendChild(new App());
followAddress(app);

// The page is the puzzle's own, so arrow keys play even before anything has the focus.
addEventListener("keydown", (event) => {
  if (event.target === document.body) app.solveView?.handleKey(event);
});
