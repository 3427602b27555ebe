// Refuses, in one line, a Node outside the package's `engines`. There npm leaves out the bundler's binary
// without a word, and the build then blames npm. This is plain old JavaScript, so that any Node runs it.

const { engines } = require("../package.json");

const [major, minor] = process.version.slice(1).split(".").map(Number);

/** @type {{ major: number, minor: number, open: boolean }[]} */
const lines = engines.node.split(" || ").map((range) => {
  const [, sign, major, minor] = /^(\^|>=)(\d+)\.(\d+)\.0$/.exec(range);
  return { major: Number(major), minor: Number(minor), open: sign === ">=" };
});

if (!lines.some((line) => (major === line.major ? minor >= line.minor : line.open && major > line.major))) {
  const names = lines.map(({ major, minor, open }) =>
    open ? `or ${major}${minor ? `.${minor}` : ""} and up` : `${major} (from ${major}.${minor})`,
  );
  console.error(`Building Shapeparty needs Node ${names.join(", ")}, and this is ${process.version}.`);
  process.exit(1);
}
