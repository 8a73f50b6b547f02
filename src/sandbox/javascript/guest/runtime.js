// Runs inside QuickJS: the other end of core/wire.ts, whose numbers these are.
/* exported main */
'use strict';

const [NULL, FALSE, TRUE, NUMBER, POINT, RECORD, LIST, END, TEXT, UNFIT] = Array(10).keys();
const KNOWN_TEXT = 16;
const [NEW_TEXTS, FIXED_INTS, FIXED_FLOATS] = [0, 1, 2];
const MAX_TEXT_LENGTH = 200;

// A program may replace these.
const { keys, getPrototypeOf, prototype: PLAIN } = Object;
const { toString } = PLAIN;
const { stringify } = JSON;
const { fromCodePoint } = String;
const { Error, Int32Array, Float64Array, module } = globalThis;

const texts = [];
const tags = Object.create(null);
let decoder, readSight, fixed, offered, programsDecide;
let ints, floats, intAt, floatAt;

function learn(text) {
  tags[text] = KNOWN_TEXT + texts.length;
  texts[texts.length] = text;
}

function readNewTexts(at) {
  for (let count = ints[at++]; count > 0; count--) {
    let text = '';
    for (let left = ints[at++]; left > 0; left--) text += fromCodePoint(ints[at++]);
    learn(text);
  }
}

function readJson() {
  const tag = ints[intAt++];
  if (tag >= KNOWN_TEXT) return texts[tag - KNOWN_TEXT];
  if (tag === NUMBER) return floats[floatAt++];
  if (tag !== LIST && tag !== RECORD) return tag === NULL ? null : tag === TRUE;
  const whole = tag === LIST ? [] : {};
  while (ints[intAt] !== END) whole[tag === LIST ? whole.length : readJson()] = readJson();
  intAt++;
  return whole;
}

function writeNewText(text) {
  const length = text.length < MAX_TEXT_LENGTH ? text.length : MAX_TEXT_LENGTH;
  ints[intAt++] = TEXT;
  ints[intAt++] = length;
  for (let index = 0; index < length; index++) ints[intAt++] = text.charCodeAt(index);
}

function writeUnfit(what) {
  ints[intAt++] = UNFIT;
  writeNewText(what);
}

/** At a depth of 0 an object is a point. What lies below that is not looked into. */
function write(value, depth) {
  if (typeof value === 'object' && value !== null) {
    if (getPrototypeOf(value) === PLAIN || !writeSpecial(value)) writeObject(value, depth);
  } else if (typeof value === 'boolean') {
    ints[intAt++] = value ? TRUE : FALSE;
  } else if (typeof value === 'string') {
    if (tags[value]) ints[intAt++] = tags[value];
    else writeNewText(value);
  } else if (typeof value === 'number') {
    ints[intAt++] = NUMBER;
    floats[floatAt++] = value;
  } else if (value === undefined || value === null) {
    ints[intAt++] = NULL;
  } else {
    writeUnfit(`a ${typeof value}, but orders hold only numbers, texts, booleans and objects`);
  }
}

function writeObject(object, depth) {
  if (depth === 0) {
    const { x, y } = object;
    if (typeof x !== 'number' || typeof y !== 'number') return writeFields({ x, y }, depth);
    ints[intAt++] = POINT;
    floats[floatAt++] = x;
    floats[floatAt++] = y;
  } else {
    writeFields(depth > 0 ? object : {}, depth);
  }
}

function writeFields(object, depth) {
  ints[intAt++] = RECORD;
  const names = keys(object);
  // The host notices an answer that runs off the end.
  for (let index = 0; index < names.length && intAt < ints.length; index++) {
    const name = names[index];
    const tag = tags[name];
    if (tag) ints[intAt++] = tag;
    else writeNewText(name);
    write(object[name], depth - 1);
  }
  ints[intAt++] = END;
}

/** False for an instance of one of the program's own classes, which is read like any object. */
function writeSpecial(object) {
  const kind = toString.call(object).slice('[object '.length, -1);
  if (kind === 'Object') return false;
  if (kind === 'Array') ints[intAt++] = LIST;
  else if (kind === 'Promise') writeUnfit('a Promise. decide must not be async');
  else if (kind === 'Map') writeUnfit('a Map. Use a plain object, such as Object.fromEntries(map)');
  else writeUnfit(`of the type ${kind}. Use a plain object`);
  return true;
}

function install(given) {
  decoder = given;
  decoder.texts.forEach(learn);
}

function openWire(buffer) {
  const capacity = buffer.byteLength / (8 + 4);
  floats = new Float64Array(buffer, 0, capacity);
  ints = new Int32Array(buffer, 8 * capacity, capacity);
  readSight = decoder.readerOf(ints, floats, texts);
}

/** Finds `decide`, in whichever way the source has offered it. */
function adopt(exported) {
  const main = exported?.default ?? module.exports;
  for (const candidate of [exported?.decide, offered, main?.decide, main]) {
    if (typeof candidate === 'function') programsDecide ??= candidate;
  }
  return stringify(programsDecide !== undefined);
}

function decide() {
  if (ints[NEW_TEXTS]) readNewTexts(ints[NEW_TEXTS]);
  if (ints[FIXED_INTS]) {
    intAt = ints[FIXED_INTS];
    floatAt = ints[FIXED_FLOATS];
    fixed = readJson();
  }
  const answer = programsDecide(readSight(fixed));
  intAt = floatAt = 0;
  write(answer, decoder.pointDepth);
}

function report(message, stack) {
  return `[${stringify(message.slice(0, 2000))}, ${stringify(`${stack}`.slice(0, 2000))}]`;
}

function describe(error) {
  if (error instanceof Error) return report(`${error.name}: ${error.message}`, error.stack);
  const shown = typeof error === 'object' ? stringify(error) : String(error);
  return report(`The program threw ${shown}. Throw a new Error(…) to be told the line.`, '');
}

/** After a trap, the frames of the program are still there. */
function trace() {
  return report('', new Error().stack);
}

function main() {
  Object.defineProperty(globalThis, '__offerDecide', { value: (found) => void (offered = found) });
  return [install, openWire, adopt, decide, describe, trace];
}
