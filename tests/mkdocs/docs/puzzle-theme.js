function followPalette() {
  const theme = document.body.dataset.mdColorScheme === "slate" ? "dark" : "light";
  for (const puzzle of document.querySelectorAll("n-puzzle")) puzzle.setAttribute("theme", theme);
}
document$.subscribe(followPalette);
new MutationObserver(followPalette).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
