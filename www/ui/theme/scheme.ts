/**
 * Light and dark colours without CSS's own function for them, which needs Safari 17.5 or Chrome 123.
 *
 * Each scheme has a switch. One that is `initial` counts as unset, so `var()` gives the colour beside it; one that is
 * empty gives nothing.
 */
import { type CSSResult, css, unsafeCSS } from "lit";

export const LIGHT = css`color-scheme: light; --if-light: initial; --if-dark: ;`;
export const DARK = css`color-scheme: dark; --if-light: ; --if-dark: initial;`;

/** The colour for the scheme in force, on or inside an element that has `LIGHT` or `DARK`. */
export const lightDark = (light: string, dark: string): CSSResult =>
  unsafeCSS(`var(--if-light, ${light}) var(--if-dark, ${dark})`);
