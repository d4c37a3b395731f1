export class Listeners<Message> {
  private readonly all = new Set<(message: Message) => void>();

  /** Returns the function that ends the listening. */
  add(listener: (message: Message) => void): () => void {
    this.all.add(listener);
    return () => this.all.delete(listener);
  }

  tell(message: Message): void {
    for (const listener of this.all) listener(message);
  }
}
