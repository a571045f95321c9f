import { withFileColours } from '../picture/svg.ts';
import { find } from './stage.ts';

/** Makes the item's link save the picture, less its heat maps. Call it before anything is drawn over the picture. */
export function setUpPictureDownload(item: HTMLElement, picture: SVGSVGElement): void {
  const copy = document.importNode(picture, true);
  for (const heat of copy.querySelectorAll('.heat')) heat.remove();
  const file = `${withFileColours(new XMLSerializer().serializeToString(copy))}\n`;
  find<HTMLAnchorElement>(item, 'a').href = URL.createObjectURL(new Blob([file], { type: 'image/svg+xml' }));
  item.hidden = false;
}
