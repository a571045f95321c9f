import { h, render } from 'preact';
import { Explorer } from '../catalog/boards/Explorer.tsx';
import { unpack } from '../catalog/boards/listing.ts';
import { followAddress } from './index/address.ts';

const root = document.getElementById('explorer');
const listing = document.getElementById('listing')?.textContent;
if (root && listing) {
  const boards = unpack(listing);
  root.replaceChildren();
  followAddress((view, change) => render(h(Explorer, { boards, view, change }), root));
}
