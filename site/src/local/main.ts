// `boardwright serve` adds this script to every page. A published site never has it.
import { acceptFiles } from './drop.ts';
import { followChanges } from './follow.ts';

const isSending = acceptFiles();
followChanges(document.currentScript?.dataset.version ?? '', isSending);
