/** The page's entry. */
import { followAddress } from "./app/address.ts";
import { App } from "./app/app.ts";
import "./app/help.ts";
import "./app/share.ts";

const app = new App();
if (new URLSearchParams(location.search).get("embed") === "1") app.form = "frame";
else void app.pictures.keepAcrossReloads();
document.body.append(app);
followAddress(app);

// The page is the puzzle's own, so arrow keys play even before anything has the focus.
addEventListener("keydown", (event) => {
  if (event.target === document.body) app.handleKey(event);
});
