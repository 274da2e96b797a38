// iOS 15 has no container units, so there the script measures what the style sheets go by.
import { current } from "./page.js";

/** Every element that a style sheet gives a `container-type`. */
const CONTAINERS = ".hero, .table, .kerb, .steps, .invitation > div";

const observer =
  !CSS.supports("container-type: size") &&
  new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const { style } = /** @type {HTMLElement} */ (target);
      style.setProperty("--cqw", `${contentRect.width / 100}px`);
      style.setProperty("--cqh", `${contentRect.height / 100}px`);
    }
  });

export function measureContainers() {
  if (!observer) return;
  observer.disconnect();
  for (const container of current().querySelectorAll(CONTAINERS)) observer.observe(container);
}
