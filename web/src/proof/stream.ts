import { chacha20 } from "@noble/ciphers/chacha";

const BLOCK_BYTES = 64;

/** The faces of one roll: ChaCha20 under the seed, with the turn and the roll's number as nonce. */
export class Stream {
  private readonly nonce = new DataView(new ArrayBuffer(12));
  private block = new DataView(new ArrayBuffer(BLOCK_BYTES));
  private bytesRead = 0;

  constructor(
    private readonly seed: Uint8Array,
    turn: bigint,
    roll: number,
  ) {
    this.nonce.setBigUint64(0, turn, true);
    this.nonce.setUint32(8, roll, true);
  }

  draw(sides: number): number {
    // The last words would favour the low faces.
    const fairWords = 2 ** 32 - (2 ** 32 % sides);
    let word = this.nextWord();
    while (word >= fairWords) word = this.nextWord();

    return (word % sides) + 1;
  }

  private nextWord(): number {
    const offset = this.bytesRead % BLOCK_BYTES;
    if (offset === 0) {
      const bytes = new Uint8Array(BLOCK_BYTES);
      chacha20(
        this.seed,
        new Uint8Array(this.nonce.buffer),
        bytes,
        bytes,
        this.bytesRead / BLOCK_BYTES,
      );
      this.block = new DataView(bytes.buffer);
    }
    this.bytesRead += 4;
    return this.block.getUint32(offset, true);
  }
}
