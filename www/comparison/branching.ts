/**
 * The effective branching factor, as Russell and Norvig define it: the b for which a uniform tree as deep as the
 * solution holds the nodes generated, so that b + b² + … + b^depth = generated.
 */
export function branchingFactor(generated: number, depth: number): number | undefined {
  if (depth === 0 || generated < depth) return undefined;
  const size = (factor: number): number => (factor * (factor ** depth - 1)) / (factor - 1);
  let [low, high] = [1, generated ** (1 / depth)];
  while (high - low > 1e-9 * high) {
    const middle = (low + high) / 2;
    if (size(middle) < generated) low = middle;
    else high = middle;
  }
  return high;
}
