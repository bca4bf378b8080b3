/** What each figure means, in the one sentence that every view uses. */
export const MEANINGS = {
  expanded: "Nodes whose children were produced. The goal is not one.",
  generated: "Children produced, even those then dropped.",
  frontier: "Nodes still waiting their turn.",
  depth: "The moves to the deepest node that was enqueued.",
  time: "How long the search worked on this device.",
};

export const PRINCETON_CAVEAT =
  "The Princeton preset takes ties oldest first. The course’s MinPQ is a heap, which keeps no such order, so its counts seldom match.";
