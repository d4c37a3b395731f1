const WIDTH = 680;
const LABELS = 230;
const LONGEST_BAR = 380;
const ROW = 28;

/** An SVG of bars with `group`, `label`, `value` and `ours`, in the order given. */
export function barChart(title, bars) {
  const most = Math.max(...bars.map((bar) => bar.value));
  const shapes = [`<text x="16" y="28" font-size="16">${title}</text>`];
  let y = 36;
  let group;
  for (const bar of bars) {
    if (bar.group !== group) {
      group = bar.group;
      y += ROW + 6;
      shapes.push(`<text x="16" y="${y}" font-weight="bold">${group}</text>`);
    }
    y += ROW;
    const length = Math.round((bar.value / most) * LONGEST_BAR);
    const colour = bar.ours ? "#b5651d" : "#9a948a";
    shapes.push(
      `<text x="16" y="${y}">${bar.label}</text>`,
      `<rect x="${LABELS}" y="${y - 15}" width="${length}" height="20" rx="3" fill="${colour}"/>`,
      `<text x="${LABELS + length + 8}" y="${y}">${Math.round(bar.value)}</text>`,
    );
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 22}" width="${WIDTH}"
  font-family="sans-serif" font-size="14" fill="#2b2118">
<title>${title}</title>
<rect width="100%" height="100%" rx="8" fill="#faf4e6"/>
${shapes.join("\n")}
</svg>
`;
}
