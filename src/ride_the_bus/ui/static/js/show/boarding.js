// Whoever joins a lobby hops along the pavement, in at the door and up to their window.
import { cue } from "./sound.js";

/** The buses and faces that have been seen, so that only an arrival moves. */
const onBoard = new WeakSet();
const BOARDING = 1700;

document.addEventListener("screenshown", () => {
  const bus = document.querySelector(".lobby-bus, .bus-stop .bus");
  if (!bus) return;
  const arrivals = [...bus.querySelectorAll(".face")].filter((face) => !onBoard.has(face));
  const wasWaiting = onBoard.has(bus);
  for (const each of [bus, ...arrivals]) onBoard.add(each);
  if (!wasWaiting || !arrivals.length) return;
  // The bell rings once for the room, and no phone buzzes.
  if (bus.closest(".bus-stop")) cue("turn");
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches)
    for (const face of arrivals) board(face, bus);
});

/** @param {Element} face @param {Element} bus */
function board(face, bus) {
  const [seat, door] = [face, bus.querySelector(".door")].map((it) => it?.getBoundingClientRect());
  if (!seat || !door) return;
  /** @param {number} steps From the door. @param {number} lift In the face's own heights. */
  const at = (steps, lift) =>
    `${door.left - seat.left + steps * seat.width}px ${door.bottom - seat.bottom - lift * seat.height}px`;
  const hop = { easing: "ease-out" };
  const land = { easing: "ease-in" };
  face.animate(
    [
      { translate: at(3, -0.3), opacity: 0, ...hop },
      { translate: at(2.4, 0.3), opacity: 1, ...land },
      { translate: at(1.8, -0.3), ...hop },
      { translate: at(1.3, 0.3), ...land },
      { translate: at(0.8, -0.3), ...hop },
      { translate: at(0.3, 0.6), ...land },
      { translate: at(-0.1, 0.2), scale: 1, opacity: 1 },
      { translate: at(-0.1, 0.2), scale: 0.5, opacity: 0, offset: 0.75 },
      { translate: "0 0", scale: 0.3, opacity: 0, offset: 0.76, ...hop },
      { translate: "0 0", scale: 1.3, opacity: 1, offset: 0.9 },
      { translate: "0 0", scale: 1, opacity: 1 },
    ],
    { duration: BOARDING, pseudoElement: "::before" },
  );
  (bus.querySelector(".coach") ?? bus).animate(
    { rotate: ["0deg", "1.2deg", "-0.6deg", "0deg"] },
    { delay: BOARDING * 0.65, duration: 500 },
  );
}
