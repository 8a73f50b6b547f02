import cssColors from 'color-name';

interface TextRule {
  allows: (value: unknown) => boolean;
  message: string;
}

/** PostgreSQL refuses a NUL, and both databases would alter half a surrogate pair. */
export const PLAIN_TEXT: TextRule = {
  allows: (value) => typeof value === 'string' && value.isWellFormed() && !/\p{Cc}/u.test(value),
  message: 'Must not contain control characters (such as NUL or a line break) or broken Unicode.',
};

export const COLOR: TextRule = {
  allows: (value) =>
    typeof value === 'string' &&
    (/^#([\da-f]{3}){1,2}$/i.test(value) || Object.hasOwn(cssColors, value.toLowerCase())),
  message: 'Must be a CSS colour name, such as "teal", or a hex colour, such as "#1e90ff".',
};
