// Runs inside QuickJS: the other end of core/wire.ts, whose numbers these are.
/* exported main */
'use strict';

const [NULL, FALSE, TRUE, NUMBER, POINT, RECORD, LIST, END, TEXT, UNFIT] = Array(10).keys();
const KNOWN_TEXT = 16;
const [NEW_TEXTS, FIXED_INTS, FIXED_FLOATS] = [0, 1, 2];
const MAX_TEXT_LENGTH = 200;

// A program may replace these.
const Plain = Object;
const { keys } = Object;
const { toString } = Object.prototype;
const { stringify } = JSON;
const { fromCodePoint } = String;
const { Error, Int32Array, Float64Array, module } = globalThis;

const texts = [];
const tags = Object.create(null);
let readSight, plan, fixed, offered, programsDecide;
let ints, floats, capacity, intAt, floatAt;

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
  if (typeof value !== 'object' || value === null) return writeScalar(value);
  if (depth === 0) {
    const x = value.x;
    const y = value.y;
    if (typeof x === 'number' && typeof y === 'number') {
      ints[intAt++] = POINT;
      floats[floatAt++] = x;
      floats[floatAt++] = y;
      return;
    }
  }
  if (value.constructor !== Plain && writeSpecial(value)) return;

  const names = depth > 0 ? keys(value) : depth === 0 ? ['x', 'y'] : [];
  const count = names.length;
  ints[intAt++] = RECORD;
  // The host notices an answer that runs off the end.
  for (let index = 0; index < count && intAt < capacity; index++) {
    const name = names[index];
    const tag = tags[name];
    const item = value[name];
    if (tag) ints[intAt++] = tag;
    else writeNewText(name);
    if (item === true || item === false) ints[intAt++] = item ? TRUE : FALSE;
    else write(item, depth - 1);
  }
  ints[intAt++] = END;
}

function writeScalar(value) {
  if (value === undefined || value === null) {
    ints[intAt++] = NULL;
  } else if (typeof value === 'number') {
    ints[intAt++] = NUMBER;
    floats[floatAt++] = value;
  } else if (typeof value === 'string') {
    if (tags[value]) ints[intAt++] = tags[value];
    else writeNewText(value);
  } else if (typeof value === 'boolean') {
    ints[intAt++] = value ? TRUE : FALSE;
  } else {
    writeUnfit(`a ${typeof value}, but orders hold only numbers, texts, booleans and objects`);
  }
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

function install(json) {
  plan = JSON.parse(json);
  plan.texts.forEach(learn);
}

function openWire(buffer) {
  capacity = buffer.byteLength / (8 + 4);
  floats = new Float64Array(buffer, 0, capacity);
  ints = new Int32Array(buffer, 8 * capacity, capacity);
}

/** Finds `decide`, in whichever way the source has offered it. */
function adopt(exported) {
  const main = exported?.default ?? module.exports;
  const method = typeof main?.decide === 'function' ? main.decide.bind(main) : undefined;
  for (const candidate of [exported?.decide, offered, method, main]) {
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
  const answer = programsDecide(readSight(plan.template, texts, fixed));
  intAt = floatAt = 0;
  write(answer, plan.pointDepth);
}

function report(message, stack) {
  return `[${stringify(message.slice(0, 2000))}, ${stringify(`${stack}`.slice(0, 2000))}]`;
}

function describe(error) {
  if (error instanceof Error) return report(`${error.name}: ${error.message}`, error.stack);
  const shown = typeof error === 'object' ? stringify(error) : String(error);
  return report(`The program threw ${shown}. Throw a new Error(…) to be told its line.`, '');
}

/** After a trap, the frames of the program are still there. */
function trace() {
  return report('', new Error().stack);
}

function main(host) {
  readSight = host;
  Object.defineProperty(globalThis, '__offerDecide', { value: (found) => void (offered = found) });
  return [install, openWire, adopt, decide, describe, trace];
}
