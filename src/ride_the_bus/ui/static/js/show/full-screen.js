// The table view's button for the full screen. It stays hidden where the browser has none.

function offerFullScreen() {
  const button = document.querySelector("[data-full-screen]");
  button?.toggleAttribute("hidden", !document.fullscreenEnabled);
  button?.setAttribute("aria-pressed", String(Boolean(document.fullscreenElement)));
}

document.addEventListener("screenshown", offerFullScreen);
document.addEventListener("fullscreenchange", offerFullScreen);
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-full-screen]"))) return;
  // The whole page, because each new screen takes the place of the one before.
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
