import { SetupComponent } from "../../../setup/context.ts";
import { define } from "../../../ui/component.ts";

@define("tilestar-picture-view")
export class PictureView extends SetupComponent {}
