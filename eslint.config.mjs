// Holds the scripts to the browsers that package.json names, by MDN's compatibility data.
// eslint-plugin-compat would not do: it lets `AbortSignal.timeout` and `showPopover` through.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const mdn = require("@mdn/browser-compat-data");

const FLOOR = require("./package.json").browserslist;
const OFFLINE_FLOOR = ["ios_saf 16.4", "safari 16.4", "chrome 112", "firefox 121"];
/** Extras, used only where their absence is handled; and two that are also names of ours. */
const ALLOWED = [
  ...["vibrate", "wakeLock", "userActivation", "share", "watch", "address"],
  ...["fullscreenEnabled", "fullscreenElement", "requestFullscreen", "exitFullscreen"],
];
/** The interfaces whose members are looked for on any object. */
const EVERYDAY =
  /^(\w*Element|Document|Node|\w*Event|Window|Navigator|URL\w*|Response|Array|String|Set|Map)$/;

const interfaces = { ...mdn.api, ...mdn.javascript.builtins };
const members = Object.entries(interfaces).flatMap(([owner, features]) =>
  Object.entries(features)
    .filter(([name]) => /^[a-z][a-zA-Z]+(_static)?$/.test(name))
    .map(([name, feature]) => ({ owner, name: name.replace("_static", ""), feature })),
);

const isOn = (floor, { __compat }) =>
  floor.every((browser) => {
    const [name, version] = browser.replace("ios_saf", "safari_ios").split(" ");
    return [__compat?.support[name] ?? []]
      .flat()
      .filter(({ version_added, prefix, flags }) => version_added && !prefix && !flags)
      .some(({ version_added }) => parseFloat(version_added.replace("≤", "")) <= Number(version));
  });

function heldTo(floor, files) {
  const message = `It is missing in one of ${floor.join(", ")}.`;
  const missingIn = (features) => Object.keys(features).filter((it) => !isOn(floor, features[it]));
  const missing = members.filter((it) => !isOn(floor, it.feature) && !ALLOWED.includes(it.name));
  // A linter knows no types, so a bare name counts only if no interface has it on the floor.
  const known = new Set(members.filter((it) => isOn(floor, it.feature)).map((it) => it.name));
  const namesIn = (owners) =>
    new Set(
      missing.filter((it) => owners.test(it.owner) && !known.has(it.name)).map((it) => it.name),
    );
  const selectors = missingIn(mdn.css.selectors).join("|");
  const rules = {
    "no-restricted-globals": [...new Set([...missingIn(interfaces), ...namesIn(/^Window$/)])].map(
      (name) => ({ name, message }),
    ),
    "no-restricted-properties": [
      ...missing.map(({ owner, name }) => ({ object: owner, property: name, message })),
      ...[...namesIn(EVERYDAY)].map((property) => ({ property, message })),
    ],
    "no-restricted-syntax": [
      `Literal[value=/:(${selectors})(?![\\w-])/]`,
      "Literal[regex.pattern=/\\(\\?<[=!]/]",
      "StaticBlock",
    ].map((selector) => ({ selector, message })),
  };
  return {
    files,
    languageOptions: { ecmaVersion: 2022 },
    rules: Object.fromEntries(Object.entries(rules).map(([id, list]) => [id, ["error", ...list]])),
  };
}

export default [
  heldTo(FLOOR, ["src/ride_the_bus/ui/static/**/*.js"]),
  heldTo(OFFLINE_FLOOR, ["src/ride_the_bus/offline/static/**/*.js"]),
  { files: ["**/js/plain.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
