/** The move orders under which a batch repeats its searches. */
import { html, noChange, type TemplateResult } from "lit";
import type { Setup } from "../../setup/setup.ts";
import { MOVE_ORDERS } from "../../text/labels.ts";
import { enteredValue, field } from "../../ui/controls.ts";

export interface MoveOrders {
  /** Each once, as they were typed. None if the text is empty or faulty. */
  orders: string[];
  fault?: string;
}

export function readMoveOrders({ moveOrders = "" }: Setup): MoveOrders {
  const words = moveOrders.toUpperCase().match(/[^\s,;]+/g) ?? [];
  const orders = words.flatMap((word) => (word === "ALL" ? Object.keys(MOVE_ORDERS) : word));
  const wrong = orders.find((order) => !Object.hasOwn(MOVE_ORDERS, order));
  if (wrong === undefined) return { orders: [...new Set(orders)] };
  const fault = `“${wrong.slice(0, 20)}” in Move orders must hold each of U, D, L and R once, as UDLR does`;
  return { orders: [], fault };
}

export function moveOrdersField(setup: Setup, onChange: (patch: Setup, gesture?: string) => void): TemplateResult {
  const box = (
    id: string,
  ): TemplateResult => html`<input id=${id} autocomplete="off" autocapitalize="characters" spellcheck="false"
    placeholder="UDLR, RLDU" .value=${setup.moveOrders ?? ""}
    @input=${(event: Event) => onChange({ moveOrders: enteredValue(event) }, "moveOrders")} />`;
  return html`<details .open=${setup.moveOrders !== undefined || noChange}>
    <summary>Vary the move order</summary>
    <div class="groups level">
      ${field("Move orders", box)}
      <button @click=${() => onChange({ moveOrders: "all" })}>All 24</button>
      <p class="note">Each search but Beam and Auto runs under each order.</p>
    </div>
  </details>`;
}
