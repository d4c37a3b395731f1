const table = (count, entry) => Array.from({ length: count }, (_, n) => entry(n)).join("\n");

/**
 * A ruleset with hit points and a spend of them, whose checks all offer every attribute. `about` is
 * the length of each attribute's description, and `followers` values follow from the hit points.
 */
export function largeRules({ attributes = 70, checks = 25, about = 30, followers = 0 } = {}) {
  const description = (n) => `Text of ${n} `.padEnd(about, "x");
  return `title = "Large"
[bars.hp]
title = "Hit points"
max = 30
[spends.blood]
bar = "hp"
cost = 10
max = 3
[values]
${table(followers, (n) => `follower_${n} = "@hp * 1000 + ${n}"`)}
${table(attributes, (n) => `[attributes.skill_${n}]\nabout = "${description(n)}"`)}
${table(checks, (n) => `[checks.check_${n}]\nroll = "d20 + @stat + @spend_blood"\ndifficulty = 10`)}
`;
}
