// Shares the podium as a PNG. Until that is ready, and without scripts, its link gives the SVG.
import { current } from "../page.js";

/** A share must begin within the tap, so the picture is made beforehand. */
let picture = { of: "", png: /** @type {File | undefined} */ (undefined) };

document.addEventListener("screenshown", async () => {
  const screen = current();
  const link = screen.querySelector("a[data-picture]");
  const of = link ? `${screen.dataset.live} ${screen.dataset.revision} ${screen.lang}` : "";
  if (of === picture.of) return;
  const wanted = (picture = { of, png: /** @type {File | undefined} */ (undefined) });
  if (link instanceof HTMLAnchorElement) wanted.png = await asPng(link.href).catch(() => undefined);
});

addEventListener(
  "click",
  (event) => {
    const { png } = picture;
    if (!png || !(event.target instanceof Element && event.target.closest("[data-picture]")))
      return;
    const isSecondTap = event.defaultPrevented;
    event.preventDefault();
    event.stopPropagation();
    if (!isSecondTap) sharePicture(png);
  },
  true,
);

/** @param {File} png */
async function sharePicture(png) {
  try {
    return await navigator.share({ files: [png] });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  showPicture(png);
}

/**
 * Over plain HTTP there is no share sheet, but a phone can save any picture by a long press. The
 * dialog stands outside the screen, so that news from the room leaves it alone.
 * @param {File} png
 */
function showPicture(png) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("picture-dialog"));
  const dialog = /** @type {HTMLDialogElement} */ (template.content.children[0].cloneNode(true));
  const address = URL.createObjectURL(png);
  dialog.querySelector("img")?.setAttribute("src", address);
  dialog.querySelector("[download]")?.setAttribute("href", address);
  dialog.addEventListener("close", () => {
    dialog.remove();
    URL.revokeObjectURL(address);
  });
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {string} href */
async function asPng(href) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([await textAt(href)], { type: "image/svg+xml" }));
  await image.decode();
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  /** @type {Blob | null} */
  const png = await new Promise((made) => canvas.toBlob(made));
  return png ? new File([png], "ride-the-bus.png", { type: png.type }) : undefined;
}

/** The offline site answers the event. @param {string} href */
function textAt(href) {
  /** @type {{href: string, text?: Promise<string>}} */
  const detail = { href };
  document.dispatchEvent(new CustomEvent("filewanted", { detail }));
  return detail.text ?? fetch(href).then((answer) => answer.text());
}
