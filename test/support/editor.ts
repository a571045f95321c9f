// Working the editor's page, as its tests do.
import type { Page } from 'playwright-core';
import { gridFor, squareCentre } from '../../site/src/board/picture/grid.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const field = (page, label) => page.getByLabel(label, { exact: true });

/** The board that the page's address holds. */
export const boardIn = (page) =>
  page
    .evaluate(() => location.hash)
    .then((hash) => JSON.parse(Buffer.from(hash.slice('#board='.length), 'base64url').toString()));

export async function enter(page, label, value) {
  await field(page, label).fill(String(value));
  await field(page, label).press('Enter');
}

/** Where the middle of a square is in the window, on a board of 30. */
export const locateSquare = (page: Page, square: number) =>
  page.locator('.handles').evaluate(
    (svg: SVGSVGElement, centre) => {
      const { x, y } = new DOMPoint(centre.x, centre.y).matrixTransform(svg.getScreenCTM() ?? undefined);
      return { x, y };
    },
    squareCentre(gridFor({ squares: 30 }), square),
  );
