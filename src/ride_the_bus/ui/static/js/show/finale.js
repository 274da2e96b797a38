// The results and the podium make their entrance once: not on a refresh, nor after the menu.
import { current } from "../page.js";

/** How long the game's own table has the attention, before the evening's rows move. */
const BEFORE_THE_SLIDE = 1600;

/** @type {{live?: string, finale?: string}} */
let lastFinale = {};
/** @type {IntersectionObserver | undefined} */
let awaitingStandings;

document.addEventListener("screenshown", () => {
  const screen = current();
  const { live } = screen.dataset;
  const finale = screen.querySelector("[data-finale]")?.getAttribute("data-finale") ?? undefined;
  if (live === lastFinale.live && finale === lastFinale.finale) return;
  const isPremiere = Boolean(finale) && live === lastFinale.live;
  lastFinale = { live, finale };
  screen.parentElement?.classList.toggle("premiere", isPremiere);
  awaitingStandings?.disconnect();
  const standings = screen.querySelector(".tally tbody");
  const mayMove = matchMedia("(prefers-reduced-motion: no-preference)").matches;
  if (isPremiere && standings && mayMove) slideWhenSeen(standings);
});

/** On a phone the standings are out of sight until they are scrolled to. @param {Element} body */
function slideWhenSeen(body) {
  const rows = /** @type {HTMLElement[]} */ ([...body.children]);
  /** @type {KeyframeAnimationOptions} */
  const timing = {
    delay: BEFORE_THE_SLIDE,
    duration: 1100,
    easing: "ease-in-out",
    fill: "backwards",
  };
  const slides = rows.flatMap((row) => {
    const distance = rows[Number(row.dataset.was)].offsetTop - row.offsetTop;
    const slide = row.animate({ transform: [`translateY(${distance}px)`, "none"] }, timing);
    // A row's new place shows only as it arrives there.
    const place = row.querySelector("td span")?.animate({ opacity: [0, 0, 1] }, timing);
    return place ? [slide, place] : [slide];
  });
  for (const slide of slides) slide.pause();
  const shownAt = performance.now();
  awaitingStandings = new IntersectionObserver((sightings) => {
    if (!sightings.some((sighting) => sighting.isIntersecting)) return;
    awaitingStandings?.disconnect();
    for (const slide of slides) {
      slide.currentTime = Math.min(performance.now() - shownAt, BEFORE_THE_SLIDE - 500);
      slide.play();
    }
  });
  awaitingStandings.observe(body);
}
