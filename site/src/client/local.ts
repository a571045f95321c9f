// `boardwright serve` adds this script to every page. A published site never has it.
import { acceptFiles } from './local/drop.ts';
import { followChanges } from './local/follow.ts';

const isSending = acceptFiles();
followChanges(document.currentScript?.dataset.version ?? '', isSending);
