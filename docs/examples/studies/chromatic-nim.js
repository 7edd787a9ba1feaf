// Chromatic Nim. A level is red if its binary form has an even number of ones. An empty stack has no red top.
const isRed = (level) => level > 0 && level.toString(2).replaceAll('0', '').length % 2 === 0;

// Every way to lower some of the stacks.
function* lowered([first, ...rest]) {
  if (first === undefined) yield [];
  else for (const others of lowered(rest)) for (let left = 0; left <= first; left++) yield [left, ...others];
}

// Take from one stack. If no stack has a red top, take from as many as you like.
export function* moves(stacks) {
  if (stacks.some(isRed)) {
    for (const [index, height] of stacks.entries()) {
      for (let left = 0; left < height; left++) yield stacks.with(index, left);
    }
  } else {
    for (const next of lowered(stacks)) if (next.some((left, index) => left < stacks[index])) yield next;
  }
}
