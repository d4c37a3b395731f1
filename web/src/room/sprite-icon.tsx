import type { Sprite } from "proto/sprite";

import { useCanvas } from "../ui/use-canvas";
import { useRoom } from "./context";

function Painted({ sprite }: { sprite: Sprite }) {
  const { images } = useRoom();
  const canvas = useCanvas(images, ({ pen, width, height }) => {
    const image = images.get(sprite.image);
    const scale = Math.min(width / sprite.width, height / sprite.height);
    const [across, down] = [sprite.width * scale, sprite.height * scale];
    pen.imageSmoothingEnabled = scale < 1;
    pen.translate((width - across) / 2, (height - down) / 2);
    if (image)
      pen.drawImage(image, sprite.x, sprite.y, sprite.width, sprite.height, 0, 0, across, down);
    return Infinity;
  });
  return <canvas ref={canvas} class="sprite" aria-hidden="true" />;
}

/** A picture beside words that say the same. */
export function SpriteIcon({ sprite }: { sprite?: Sprite }) {
  return sprite?.image ? <Painted sprite={sprite} /> : null;
}
