// The results and the podium make their entrance once: not on a refresh, nor after the menu.
import { current } from "../page.js";

/** How long the evening's rows stand as they were, before they move. */
const BEFORE_THE_SLIDE = 600;
/** Nobody taps a television, so it turns to the evening's table by itself after this long. */
const BEFORE_THE_EVENING = 9000;

/** @type {{live?: string, finale?: string}} */
let lastFinale = {};
/** @type {IntersectionObserver | undefined} */
let awaitingStandings;

document.addEventListener("screenshown", () => {
  const screen = current();
  const { live } = screen.dataset;
  const finale = screen.querySelector("[data-finale]")?.getAttribute("data-finale") ?? undefined;
  if (live === lastFinale.live && finale === lastFinale.finale) return;
  const isFirstShowing = Boolean(finale) && live === lastFinale.live;
  lastFinale = { live, finale };
  screen.parentElement?.classList.toggle("first-showing", isFirstShowing);
  awaitingStandings?.disconnect();
  const eveningTab = screen.querySelector(".big-screen [data-worth-showing]");
  if (isFirstShowing && eveningTab instanceof HTMLElement)
    setTimeout(() => eveningTab.click(), BEFORE_THE_EVENING);
  const standings = screen.querySelector(".tally tbody");
  const mayMove = matchMedia("(prefers-reduced-motion: no-preference)").matches;
  if (isFirstShowing && standings && mayMove) slideWhenSeen(standings);
});

/** The evening's table has no layout until its tab is chosen. @param {Element} body */
function slideWhenSeen(body) {
  awaitingStandings = new IntersectionObserver((sightings) => {
    if (!sightings.some((sighting) => sighting.isIntersecting)) return;
    awaitingStandings?.disconnect();
    slide(/** @type {HTMLElement[]} */ ([...body.children]));
  });
  awaitingStandings.observe(body);
}

/** Each row moves from where it stood before this game. @param {HTMLElement[]} rows */
function slide(rows) {
  /** @type {KeyframeAnimationOptions} */
  const timing = {
    delay: BEFORE_THE_SLIDE,
    duration: 1100,
    easing: "ease-in-out",
    fill: "backwards",
  };
  for (const row of rows) {
    const distance = rows[Number(row.dataset.was)].offsetTop - row.offsetTop;
    row.animate({ transform: [`translateY(${distance}px)`, "none"] }, timing);
    // A row's new place shows only as it arrives there.
    row.querySelector("td span")?.animate({ opacity: [0, 0, 1] }, timing);
  }
}
