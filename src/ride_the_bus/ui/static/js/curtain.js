// Fetches the show once the page has loaded. The game plays without it.

/** @param {string} assets Where this build's files are. @returns {Promise<void>} */
export async function fetchShow(assets) {
  if (document.readyState !== "complete")
    await new Promise((loaded) => addEventListener("load", loaded));
  const href = `${assets}show.css`;
  if (!document.querySelector(`link[href="${href}"]`))
    document.body.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href }),
    );
  await import(new URL(`${assets}js/show.js`, location.href).href).catch(() => undefined);
}
