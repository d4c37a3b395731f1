/** A coin and a number. */
export function Gold({ amount }: { amount: bigint }) {
  return (
    <span class="gold">
      {String(amount)}
      <span class="unseen"> gold</span>
    </span>
  );
}
