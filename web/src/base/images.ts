import { Listeners } from "./listeners";

const RETRY_MS = 2000;

/** The server's images, each fetched once. One that fails to come is asked for again. */
export class Images {
  private readonly known = new Map<string, HTMLImageElement>();
  private readonly listeners = new Listeners<undefined>();

  /** The image if it has arrived. Otherwise listeners are told when it does. */
  get(path: string): HTMLImageElement | undefined {
    const image = this.known.get(path) ?? this.fetch(path);
    return image.complete && image.naturalWidth > 0 ? image : undefined;
  }

  /** Resolves when the image is there. */
  arrival(path: string): Promise<void> {
    return new Promise((resolve) => {
      const check = () => {
        if (!this.get(path)) return;
        stopListening();
        resolve();
      };
      const stopListening = this.listen(check);
      check();
    });
  }

  /** Returns the function that ends the listening. */
  listen(listener: () => void): () => void {
    return this.listeners.add(listener);
  }

  private fetch(path: string): HTMLImageElement {
    const image = new Image();
    image.onload = () => this.listeners.tell(undefined);
    image.onerror = () => setTimeout(() => (image.src = path), RETRY_MS);
    image.src = path;
    this.known.set(path, image);
    return image;
  }
}
