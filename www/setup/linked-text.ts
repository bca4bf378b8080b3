import { MAX_LINKED_LENGTH, type Setup, type SetupKey } from "./setup.ts";

/** Typed text that the set-up holds too, for as long as it is short enough for a link. */
export class LinkedText {
  value = "";
  /** Rises with each change, since a file's worth of text is slow to compare. */
  revision = 0;
  private linked?: string;

  constructor(private readonly key: SetupKey) {}

  get isTooLong(): boolean {
    return this.value.length > MAX_LINKED_LENGTH && this.linked === undefined;
  }

  /** Takes up a change that came from elsewhere, such as Back. */
  follow(setup: Setup): void {
    if (setup[this.key] === this.linked) return;
    this.linked = setup[this.key];
    this.value = this.linked ?? "";
    this.revision += 1;
  }

  /** Gives the change to make to the set-up. */
  enter(text: string): Setup {
    this.value = text;
    this.revision += 1;
    this.linked = text.trim() !== "" && text.length <= MAX_LINKED_LENGTH ? text : undefined;
    return { [this.key]: this.linked };
  }
}
