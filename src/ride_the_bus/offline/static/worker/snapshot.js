// Python's memory as it is once the game is imported. Starting from it takes a third of the time.
// It is made here and not at export, where it would double the download.
import { withCache } from "./cache.js";

/** @typedef {import("../protocol.js").Setup} Setup */

/** @param {Setup} setup */
const addressOf = ({ home, build }) => `${home}${build.assets}snapshot`;

/** @param {Setup} setup */
export const readSnapshot = (setup) =>
  withCache(setup, async (cache) => (await cache.match(addressOf(setup)))?.arrayBuffer());

/** @param {Setup} setup @param {BodyInit} memory */
export const keepSnapshot = (setup, memory) =>
  withCache(setup, (cache) => cache.put(addressOf(setup), new Response(memory)));
