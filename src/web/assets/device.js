/** The learners who have joined on this device, the latest first, each with the pass that the server gave. */

/** @typedef {{name: string, pass: string}} Learner */

const KEY = "kalah learners";

/**
 * A browser may forbid storage. The page then knows its learners until it is closed.
 * @type {Learner[]}
 */
let unstored = [];

/** @returns {Learner[]} */
export function known() {
  try {
    return [...unstored, ...JSON.parse(localStorage.getItem(KEY) ?? "[]")];
  } catch {
    return unstored;
  }
}

/** @param {Learner} learner */
export function remember(learner) {
  const learners = [learner, ...known().filter((other) => other.name !== learner.name)];
  try {
    localStorage.setItem(KEY, JSON.stringify(learners));
  } catch {
    unstored = learners;
  }
}
