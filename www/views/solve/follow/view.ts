import { SetupComponent } from "../../../setup/context.ts";
import { define } from "../../../ui/component.ts";

@define("tilestar-follow-view")
export class FollowView extends SetupComponent {}
