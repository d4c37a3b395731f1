const RETRY_MS = 1000;

/** Whether the server has been upgraded since this page came, and no longer has its file. */
async function isOutdated(path: string): Promise<boolean> {
  try {
    const page = await fetch(location.pathname, { cache: "no-cache" });
    return page.ok && !(await page.text()).includes(path);
  } catch {
    return false;
  }
}

/** Code that is fetched when it is first wanted, and asked for again until it has come. */
export class Part<Module> {
  module?: Module;
  private loading?: Promise<Module>;

  /** `name` is that of the source file which `importFirst` imports, without its ending. */
  constructor(
    private readonly name: string,
    private readonly importFirst: () => Promise<Module>,
  ) {}

  load(): Promise<Module> {
    this.loading ??= this.importFirst()
      .catch(() => this.importAgain())
      .then((module) => (this.module = module));
    return this.loading;
  }

  private async importAgain(): Promise<Module> {
    const path = document.querySelector<HTMLMetaElement>(`meta[name="part:${this.name}"]`)?.content;
    if (!path) throw new Error(`The page has no part called ${this.name}.`);
    for (let attempt = 1; ; attempt++) {
      if (await isOutdated(path)) location.reload();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      // A browser remembers that an address has failed, and would not ask for it again.
      const module: unknown = await import(`${path}?attempt=${attempt}`).catch(() => undefined);
      if (module) return module as Module;
    }
  }
}
