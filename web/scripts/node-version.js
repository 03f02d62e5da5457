// Prints the version of Node.js, or fails if `engines` in package.json does not allow it. An old Node.js must be able to
// run this, with no package installed. An argument stands in for the version.
import { readFileSync } from 'fs';

const range = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).engines.node;
const version = process.argv[2] || process.versions.node;
const [major, minor] = version.split('.').map(Number);

const allowed = range.split(' || ').map((part) => {
  const [, sign, first] = /^(\^|>=)(\d+(?:\.\d+)?)$/.exec(part);
  const [firstMajor, firstMinor = 0] = first.split('.').map(Number);
  const isOpen = sign === '>=';
  return {
    words: isOpen ? `${first} or later` : `${firstMajor} from ${first}`,
    fits: major === firstMajor ? minor >= firstMinor : isOpen && major > firstMajor,
  };
});

if (allowed.some(({ fits }) => fits)) {
  console.log(version);
} else {
  console.error(`This is Node.js ${version}, and the page needs ${allowed.map(({ words }) => words).join(', or ')}.`);
  process.exitCode = 1;
}
