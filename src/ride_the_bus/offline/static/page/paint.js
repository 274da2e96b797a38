// Shows a screen before Python runs: the one last seen here, or a first screen from the page.
// The page holds a copy, so it can import nothing. It runs again as a module, in case a host's
// own policy has blocked that copy.

const KEY = `ride-the-bus ${new URL(".", location.href)}`;
const HOME = "?/";
const { assets } = JSON.parse(document.getElementById("build")?.textContent ?? "");

/** @param {string} address */
const normal = (address) => (address.startsWith(HOME) ? address : HOME);

/** The first screen has a place of its own, as the installed app opens there. @param {string} address */
const placeFor = (address) => `${KEY} ${address === HOME ? "home" : "screen"}`;

/** Only a picture of the game, which the worker has already saved. @param {string} address @param {string} html */
export function keepScreen(address, html) {
  const kept = { assets, address: normal(address), html };
  try {
    localStorage.setItem(placeFor(kept.address), JSON.stringify(kept));
  } catch {
    // The next visit then starts with the first screen.
  }
}

/** @param {string} address */
function keptScreen(address) {
  try {
    const kept = JSON.parse(localStorage.getItem(placeFor(address)) ?? "");
    const holder = Object.assign(document.createElement("div"), { innerHTML: kept.html });
    return kept.assets === assets && kept.address === address
      ? holder.querySelector("#screen")
      : null;
  } catch {
    return null;
  }
}

/** @param {string} address */
function firstScreen(address) {
  const screens = [...document.querySelectorAll("template")];
  const here = screens.filter(({ dataset }) => address === `?${dataset.path}`);
  const wishes = navigator.languages.map((wish) => wish.toLowerCase().split("-")[0]);
  const choices = here.length ? here : screens;
  const chosen =
    wishes.map((wish) => choices.find(({ lang }) => lang === wish)).find(Boolean) ?? choices[0];
  return chosen.content.firstElementChild?.cloneNode(true);
}

if (!document.querySelector("style")?.sheet) {
  document.head.append(
    Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: `${assets}style.css`,
    }),
  );
}

const address = normal(location.search);
const screen = keptScreen(address) ?? firstScreen(address);
const shown = document.getElementById("screen");
if (screen instanceof HTMLElement && !screen.isEqualNode(shown)) {
  shown?.replaceWith(screen);
  document.documentElement.lang = screen.lang;
  document.title = screen.dataset.title ?? "";
}
