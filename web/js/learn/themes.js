// The names of puzzles' themes and of mistakes, each with the lesson that teaches it.

import { el } from "../dom.js";

/** @type {Record<string, [title: string, lesson: string]>} */
export const TOPICS = {
  "double-cross": ["The double cross", "double-cross"],
  loop: ["The double cross in a loop", "double-cross"],
  "which-to-open": ["Which to open", "which-to-open"],
  "hard-hearted-handout": ["The hard-hearted handout", "hard-hearted-handout"],
  control: ["The fight for control", "long-chain-rule"],
  sacrifice: ["A sacrifice", "sacrifice"],
  trap: ["Trapping a survivor", "trapping"],
  lands: ["Lands", "lands-and-nimbers"],
  enclose: ["Walling off", "parity"],
  join: ["A quiet join", "parity"],

  "missed-double-cross": ["Missed double cross", "double-cross"],
  "needless-double-cross": ["Needless double cross", "control"],
  "missed-capture": ["Box left behind", "first-box"],
  "half-hearted-handout": ["Half-hearted handout", "hard-hearted-handout"],
  "needless-sacrifice": ["Needless gift", "safe-lines"],
  "wrong-chain": ["Wrong chain opened", "which-to-open"],
  "lost-control": ["Lost the fight for control", "long-chain-rule"],
  "missed-sacrifice": ["Missed sacrifice", "sacrifice"],
};

/** @param {string} topic */
export const topicTitle = (topic) => TOPICS[topic][0];

/**
 * @param {string} topic
 * @param {Partial<HTMLAnchorElement>} properties
 */
export function topicLink(topic, properties = {}) {
  const [title, lesson] = TOPICS[topic];
  return el("a", { href: `#lesson=${lesson}`, title: "Go to its lesson", ...properties }, title);
}
