import { argumentCount } from "./argument-count.js";
import { argumentOrder } from "./argument-order.js";
import { boundary } from "./boundary.js";
import { brackets } from "./brackets.js";
import { constant } from "./constant.js";
import type { EditFamily } from "./family.js";
import { missingAwait } from "./missing-await.js";
import { missingCall } from "./missing-call.js";
import { missingReturn } from "./missing-return.js";
import { negation } from "./negation.js";
import { nullGuard } from "./null-guard.js";
import { offByOne } from "./off-by-one.js";
import { operator } from "./operator.js";
import { property } from "./property.js";
import { regex } from "./regex.js";
import { relatedCall } from "./related-call.js";
import { strayCall } from "./stray-call.js";
import { strayOperand } from "./stray-operand.js";
import { strayStatement } from "./stray-statement.js";
import { variable } from "./variable.js";

export const families: readonly EditFamily[] = [
  boundary,
  operator,
  negation,
  constant,
  offByOne,
  brackets,
  relatedCall,
  variable,
  property,
  argumentOrder,
  argumentCount,
  strayOperand,
  strayCall,
  missingCall,
  missingAwait,
  missingReturn,
  nullGuard,
  strayStatement,
  regex,
];
