// Checks on what a program passes to a public function. Types do not stop JavaScript callers or parsed JSON.
import { formatInteger, quote } from './prose.ts';

/** `String`, `Array`, `Map`, `Object` and so on. Unlike `instanceof`, it holds for values from another realm. */
export function getTypeTag(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

export function checkType(isValid: boolean, name: string, value: unknown, expected: string): void {
  if (isValid) return;
  const found =
    typeof value === 'string'
      ? quote(value)
      : Object(value) === value
        ? `of type ${getTypeTag(value)}`
        : String(value);
  throw new TypeError(`${name} is ${found}, but must be ${expected}`);
}

/** An object that has all of `keys`. */
export function checkObject(name: string, value: unknown, expected: string, ...keys: string[]): void {
  const isValid = getTypeTag(value) === 'Object' && keys.every((key) => key in Object(value));
  checkType(isValid, name, value, expected);
}

export function checkNumber(name: string, value: number, min: number, max = Infinity): void {
  checkType(typeof value === 'number', name, value, 'a number');
  const range = max === Infinity ? `${min} or more` : `from ${min} to ${formatInteger(max)}`;
  if (!(value >= min && value <= max)) throw new RangeError(`${name} is ${value}, but must be ${range}`);
}

export function checkInteger(name: string, value: number, min: number, max?: number): void {
  checkNumber(name, value, min, max);
  if (!Number.isInteger(value)) throw new RangeError(`${name} is ${value}, but must be a whole number`);
}

export function checkCallback(name: string, value: unknown): void {
  checkType(!value || typeof value === 'function', name, value, 'a function');
}
