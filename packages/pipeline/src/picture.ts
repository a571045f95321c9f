// A board as an SVG file. An entry of its own, so that drawing one does not load the whole renderer.
export { pictureFile } from '@boardwright/site/picture';
