import { phrase } from "../syntax/phrase.js";
import type { EditFamily } from "./family.js";
import { replace, retoken } from "./guesses.js";
import { similarityTrait, isTypo, similarity } from "./similarity.js";

const MOST_PROPERTIES = 40;

/** Mends the use of the wrong property, `item.cost` for `item.price`, or of an object in place of its property. */
export const property: EditFamily = {
  name: "property",
  *propose(node, { language, vocabulary }) {
    if (node.kind === "name" && node.role === "value" && node.slot !== "callee" && node.slot !== "object") {
      for (const name of [...vocabulary.propertiesBeside(node.text, "")].slice(0, MOST_PROPERTIES)) {
        yield replace(node, phrase(`$1.${name}`)(node), ["of the object"]);
      }
    }
    const object = node.child("object");
    const token = node.child("property");
    if (node.kind !== "member" || !object || !token || language.tables.builtIns.has(object.text)) return;

    const beside = vocabulary.propertiesBeside(object.text, token.text);
    const nearest = Array.from(vocabulary.properties, (name) => ({
      name,
      near: similarity(name, token.text) + Number(beside.has(name)) / 2,
    }));
    for (const { name } of nearest.sort((a, b) => b.near - a.near).slice(0, MOST_PROPERTIES)) {
      const rule = isTypo(name, token.text) ? "slip" : beside.has(name) ? "sibling" : "any";
      yield retoken(node, token, name, [rule, similarityTrait(name, token.text)]);
    }
    if (node.role === "value" && node.slot !== "callee") yield replace(node, object, ["stray"]);
  },
};
