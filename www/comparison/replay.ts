import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import type { Plan } from "../../pkg/tilestar.js";
import { Playback } from "../board/playback.ts";
import { isHidden, isUsable } from "../setup/access.ts";
import { SetupComponent } from "../setup/context.ts";
import { isRefused } from "../setup/typed-boards.ts";
import { define } from "../ui/component.ts";
import type { PlayerElement } from "../ui/player.ts";
import { jumpTo, type Seek } from "../ui/seek.ts";
import { base } from "../ui/theme/base.ts";
import "../board/board-element.ts";
import "../ui/player.ts";

/** A path, and the moment on it that matters. */
export interface Scene {
  /** The puzzle's own, unless given. */
  boards?: Pick<Plan, "start" | "goal">;
  moves: string;
  caption: string;
  /** Where to open. Without it, the path plays from the start. */
  position?: number;
  /** A tile to point out at that position. */
  marked?: number;
}

/** The puzzle's board, with a player once there is a path to show on it. */
@define("tilestar-replay")
export class ReplayElement extends SetupComponent {
  static override styles = [
    base,
    css`
      :host { --control-height: 34px; scroll-margin: var(--space-3); }
      figure.stack { gap: var(--space-2); }
      tilestar-board { width: min(100%, 240px); margin-inline: auto; }
      figcaption { text-align: center; }
      /* The player takes its room from the board, so that the form beneath them stays where it is. */
      @container (width >= 960px) {
        :host { min-height: 338px; }
        :host(:not([has-scene])) tilestar-board { width: 100%; }
        tilestar-board { width: 208px; }
      }
    `,
  ];

  @property({ attribute: false }) scene?: Scene;

  @state() private seek = jumpTo(0);
  @query("tilestar-player") private player?: PlayerElement;
  private playback?: Playback;

  private get boards(): Pick<Plan, "start" | "goal"> {
    return this.scene?.boards ?? this.context.puzzle.plan;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("scene")) return;
    this.toggleAttribute("has-scene", this.scene !== undefined);
    this.player?.pause();
    this.playback = this.scene && new Playback(this.boards.start, this.scene.moves);
    this.seek = jumpTo(this.scene?.position ?? 0);
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has("scene") || !this.scene || this.scene.position !== undefined) return;
    this.scrollIntoView({ block: "nearest" });
    this.player?.play();
  }

  private follow({ detail }: CustomEvent<Seek>): void {
    this.seek = detail;
  }

  protected override render(): TemplateResult {
    const { context, scene, playback, seek } = this;
    const { start, goal } = this.boards;
    const isAtMoment = scene?.position === undefined || seek.position === scene.position;
    const player = html`<tilestar-player .locked=${!isUsable(context, "player")} .length=${playback?.length ?? 0}
      .position=${seek.position} @seek=${this.follow}></tilestar-player>`;
    return html`<div class="stack">
      <figure class="stack" ?inert=${!scene && isRefused(context)}>
        <tilestar-board .board=${playback?.boardAt(seek.position) ?? start} .goal=${goal} .slideMs=${seek.slideMs}
          .marked=${isAtMoment ? [scene?.marked] : []}></tilestar-board>
        <figcaption class="note">${!scene ? "The start" : isAtMoment ? scene.caption : `After move ${seek.position}`}</figcaption>
      </figure>
      ${scene && !isHidden(context, "player") ? player : nothing}
    </div>`;
  }
}
