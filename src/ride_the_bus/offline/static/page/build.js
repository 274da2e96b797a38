// What the export wrote into the page for the script.

/** @param {string} id */
const read = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "");

/** The notices by language and name. @type {Record<string, Record<string, string>>} */
export const words = read("words");

/** @type {import("../protocol.js").Build} */
export const build = read("build");

export const home = new URL(".", location.href).href;

export const name = `ride-the-bus ${home}`;
