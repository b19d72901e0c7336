import { phrase } from "../syntax/phrase.js";
import type { EditFamily } from "./family.js";
import { replace, retoken } from "./guesses.js";
import { isSlip, likeness } from "./vocabulary.js";

const MOST_PROPERTIES = 40;

/** Mends the use of the wrong property, `item.cost` for `item.price`, or of an object in place of its property. */
export const property: EditFamily = {
  name: "property",
  *propose(node, { language, vocabulary }) {
    if (node.kind === "name" && node.role === "value" && node.slot !== "callee" && node.slot !== "object") {
      for (const name of [...vocabulary.propertiesBeside(node.text, "")].slice(0, MOST_PROPERTIES)) {
        yield replace(node, phrase(`$1.${name}`)(node), 0.3);
      }
    }
    const [object, token] = [node.child("object"), node.child("property")];
    if (node.kind !== "member" || !object || !token || language.tables.builtIns.has(object.text)) return;

    const beside = vocabulary.propertiesBeside(object.text, token.text);
    const scored = [...vocabulary.properties].map((name) => {
      const alike = likeness(name, token.text);
      return { name, likelihood: isSlip(name, token.text) ? 0.95 : (beside.has(name) ? 0.55 : 0.3) + 0.4 * alike };
    });
    for (const { name, likelihood } of scored.sort((a, b) => b.likelihood - a.likelihood).slice(0, MOST_PROPERTIES)) {
      yield retoken(node, token, name, likelihood);
    }
    if (node.role === "value" && node.slot !== "callee") yield replace(node, object, 0.35);
  },
};
