import { analogy } from "./analogy.js";
import { argumentCount } from "./argument-count.js";
import { argumentOrder } from "./argument-order.js";
import { borrowed } from "./borrowed.js";
import { boundary } from "./boundary.js";
import { brackets } from "./brackets.js";
import { constant } from "./constant.js";
import { controlFlow } from "./control-flow.js";
import { earlyExit } from "./early-exit.js";
import type { EditFamily } from "./family.js";
import { idiom } from "./idiom.js";
import { lostResult } from "./lost-result.js";
import { missingAwait } from "./missing-await.js";
import { missingCall } from "./missing-call.js";
import { missingCase } from "./missing-case.js";
import { missingGuard } from "./missing-guard.js";
import { missingLimit } from "./missing-limit.js";
import { missingReturn } from "./missing-return.js";
import { missingStep } from "./missing-step.js";
import { missingTerm } from "./missing-term.js";
import { negation } from "./negation.js";
import { nullGuard } from "./null-guard.js";
import { offByOne } from "./off-by-one.js";
import { operator } from "./operator.js";
import { property } from "./property.js";
import { regex } from "./regex.js";
import { relatedCall } from "./related-call.js";
import { statementOrder } from "./statement-order.js";
import { strayCall } from "./stray-call.js";
import { strayElement } from "./stray-element.js";
import { strayOperand } from "./stray-operand.js";
import { strayStatement } from "./stray-statement.js";
import { variable } from "./variable.js";
import { wrongText } from "./wrong-text.js";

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
  earlyExit,
  strayStatement,
  strayElement,
  regex,
  statementOrder,
  missingTerm,
  missingGuard,
  controlFlow,
  missingCase,
  missingLimit,
  missingStep,
  lostResult,
  idiom,
  wrongText,
  borrowed,
  analogy,
];
