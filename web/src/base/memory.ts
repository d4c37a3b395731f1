/** A value that this browser keeps between visits, if it is allowed to keep any. */
export class Memory<Value> {
  private readonly key: string;

  constructor(
    name: string,
    private readonly fallback: Value,
  ) {
    this.key = `gasthaus.${name}`;
  }

  read(): Value {
    try {
      const text = localStorage.getItem(this.key);
      return text === null ? this.fallback : (JSON.parse(text) as Value);
    } catch {
      return this.fallback;
    }
  }

  write(value: Value): void {
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // Storage is full or forbidden. The visit goes on; only the next one knows less.
    }
  }
}
