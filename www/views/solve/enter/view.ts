import { SetupComponent } from "../../../setup/context.ts";
import { define } from "../../../ui/component.ts";

@define("tilestar-enter-view")
export class EnterView extends SetupComponent {}
