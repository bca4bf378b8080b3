/** Decides whether the app's script may run. The build puts this ahead of it, since it would throw on an old browser. */

const TOO_OLD =
  "This browser is too old for Tilestar. It needs Safari 16.4, Chrome or Edge 111, Firefox 121, or a later version.";

/** The newest features that the app needs. They arrived last in Safari, Chrome and Firefox, in that order. */
function isRecent(): boolean {
  return (
    "adoptedStyleSheets" in document &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("selector(:has(a))")
  );
}

/** `index.html` has the message already, but a host page does not. */
function explainInElements(): void {
  if (typeof customElements === "undefined") {
    const fill = (): void => {
      for (const element of Array.from(document.querySelectorAll("n-puzzle"))) element.textContent = TOO_OLD;
    };
    fill();
    document.addEventListener("DOMContentLoaded", fill);
  } else if (!customElements.get("n-puzzle")) {
    customElements.define(
      "n-puzzle",
      class extends HTMLElement {
        constructor() {
          super();
          this.attachShadow({ mode: "open" }).appendChild(document.createElement("p")).textContent = TOO_OLD;
        }

        solve(): Promise<never> {
          return Promise.reject(new Error(TOO_OLD));
        }
      },
    );
  }
}

export function admit(): boolean {
  if (isRecent()) return true;
  explainInElements();
  return false;
}
