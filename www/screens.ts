/** All that loads on demand, for the builds that have no file beside them. */
import "./views/check/class/panel.ts";
import "./views/check/count/panel.ts";
import "./views/check/heuristic/panel.ts";
import "./views/check/log/panel.ts";
import "./views/check/moves/panel.ts";
import "./views/check/view.ts";
import "./views/compare/view.ts";
import "./views/solve/enter/view.ts";
import "./views/solve/follow/view.ts";
import "./views/solve/picture/view.ts";
import "./views/steps/whole.ts";
