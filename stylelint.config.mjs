// Holds the style sheets to the browsers that package.json names, by MDN's compatibility data.

/** What a screen is whole without, wherever it is used. Anything else says why where it stands. */
const POLISH = [
  "at-rules.media.forced-colors",
  "properties.-webkit-tap-highlight-color",
  "properties.forced-color-adjust",
  "properties.text-size-adjust",
  "properties.text-wrap",
];
/** Every browser with `color-scheme` takes the word, but the data has no entry for it. */
const UNLISTED = ["properties.color-scheme.only_dark", "properties.color-scheme.only_light"];

/** With either kind of selector, Chromium restyles a whole game whenever any part of it changes. */
const RESTYLES_THE_GAME = [
  // Such as `.game:has(.route) .asides`. Let the template write a class instead.
  /(:root|body|#app|#screen|\.game|\.crowd|\.table|\.stage-[\w-]+)(?![\w-])\S*:has\([^,]*\)\S* /,
  // Such as `li + li`. Write `li:not(:first-child)` instead.
  /(?<=\s)(\*|li|p|span|bdi) [+~] /,
];

export default {
  plugins: ["stylelint-browser-compat"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: [...POLISH, ...UNLISTED], partialImplementation: true } },
    ],
    // What the plugin does not see.
    "function-disallowed-list": ["light-dark", "round", "mod", "rem", "anchor"],
    "declaration-property-value-disallowed-list": {
      "/^grid/": ["/subgrid/"],
      // Write `calc(3 * var(--cqw))` and not `3cqw`. 10-theme.css has --dvh, --cqw and --cqh.
      "/.*/": ["/\\d(dv|cq)[a-z]+/"],
    },
    "selector-disallowed-list": ["/&/", ...RESTYLES_THE_GAME],
    "max-nesting-depth": [0, { ignore: ["blockless-at-rules"] }],
  },
};
