/** Rewrites the properties `translate`, `rotate` and `scale` into one `transform`. */
import { list, type Rule } from "postcss";

/** In the order in which a browser applies them, each with the value that does nothing. */
const AT_REST: Record<string, string> = { translate: "0", rotate: "0deg", scale: "1" };

/** Each goes into a custom property, so that one rule can turn what another has moved. */
export function combineTransforms(rule: Rule, isKeyframe: boolean): void {
  const own = new Map<string, string>();
  rule.walkDecls((declaration) => {
    const { prop, value } = declaration;
    if (prop.startsWith("transition") || prop === "will-change")
      declaration.value = value.replace(/(?<![\w-])(translate|rotate|scale)(?![\w-])/g, "transform");
    const atRest = AT_REST[prop];
    if (!atRest) return;
    const parts = value === "none" ? atRest : list.space(value).join();
    own.set(prop, parts);
    // An animated custom property would jump, so a keyframe has its values in the transform itself.
    if (isKeyframe) declaration.remove();
    else declaration.assign({ prop: `--${prop}`, value: parts });
  });
  if (own.size === 0) return;
  const steps = Object.entries(AT_REST).map(
    ([name, atRest]) => `${name}(${(isKeyframe && own.get(name)) || `var(--${name},${atRest})`})`,
  );
  rule.append({ prop: "transform", value: steps.join(" ") });
}
