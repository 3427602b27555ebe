// The properties and pseudo-classes in a minified style sheet that this engine would drop without a word.
(css) => {
  const unknown = [];
  const bare = css.replace(/:root\{--chores:.*?\]\}(?=$|[^,\]])/g, "").replace(/@font-face\{.*?\}/g, "");
  for (const [, selector, block] of bare.matchAll(/([^{}]*)\{([^{}]*)\}/g)) {
    for (const [pseudo, name, opens] of selector.matchAll(/(::?[a-z-]+)(\(?)/g))
      if (!CSS.supports(`selector(a${pseudo}${opens && (name.includes("nth") ? "1)" : "a)")})`)) unknown.push(name);
    for (const [declaration, property, value] of block.matchAll(/([\w-]+):([^;]+)/g))
      if (!declaration.includes("-moz-") && !CSS.supports(property, value.replace("!important", ""))) unknown.push(property);
  }
  return unknown;
}
