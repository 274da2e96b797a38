// What the show's modules need to know of the page. They cannot import the app's own.

export const screenShown = () => /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @param {string} extra The name of a setting. */
export const isOn = (extra) => Boolean(screenShown().dataset.extras?.split(" ").includes(extra));
