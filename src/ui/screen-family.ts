import type { OpenScreen, Scene } from "./screen.ts";

/** The dialogs and pages of a screen that may close unasked, and must then take them with it. */
export class ScreenFamily {
  readonly #closers = new Set<() => void>();
  #isClosed = false;

  /** The same scene, but that whatever it shows belongs to the family. */
  adopt(scene: Scene): Scene {
    return {
      get room() {
        return scene.room;
      },
      get isTouch() {
        return scene.isTouch;
      },
      isRemote: scene.isRemote,
      now: () => scene.now(),
      after: (ms, action) => scene.after(ms, action),
      redraw: () => scene.redraw(),
      run: (task) => scene.run(task),
      discardKeys: () => scene.discardKeys(),
      show: (open) => this.#show(scene, open),
    };
  }

  /** Whoever awaited one of them never hears, as when a visit ends. */
  closeAll(): void {
    this.#isClosed = true;
    for (const close of [...this.#closers].reverse()) close();
    this.#closers.clear();
  }

  #show<Result>(parent: Scene, open: OpenScreen<Result>): Promise<Result> {
    return new Promise((resolve) => {
      if (this.#isClosed) return;
      void parent.show<void>((scene, close) => {
        this.#closers.add(close);
        return open(this.adopt(scene), (result) => {
          this.#closers.delete(close);
          close();
          resolve(result);
        });
      });
    });
  }
}
