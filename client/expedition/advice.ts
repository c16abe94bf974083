// The next step of a plain flight up and down, for one who has never flown.
import type { Scene } from "../../modules/expedition/wire";
import { text } from "./text";

type Advice = keyof ReturnType<typeof text>["advice"];

function onFoot({ balloon, standing, fragments, artifact }: Scene): Advice {
  const won = fragments.includes("volcano");
  if ((standing === "wide" && !won) || (standing === "narrow" && artifact)) return "take";
  if (standing !== "bottom") return balloon === standing ? "board" : "climbDown";
  if (won) return "done";
  return balloon === "bottom" ? "board" : "awaitBalloon";
}

const hasFuel = ({ burner, items }: Scene) =>
  burner === "fuel" || burner === "burning" || items.includes("log") || items.includes("newspaper");

function onTheWayUp(scene: Scene): Advice {
  const { balloon, tied, lidOpen, burner, artifact } = scene;
  if (balloon === "wide") return tied ? "leaveForFragment" : "tie";
  if (balloon === "air4") return "land";
  if (tied) return artifact ? "untieOrLeave" : "untie";
  if (!hasFuel(scene)) return "sinking";
  if (!lidOpen) return "openLid";
  if (burner === "burning") return "rising";
  return burner === "fuel" ? "light" : "load";
}

function onTheWayDown({ balloon, tied, lidOpen, burner }: Scene): Advice {
  if (balloon === "bottom") return "arrived";
  if (lidOpen && burner === "burning") return "closeLid";
  return tied ? "untie" : "sinking";
}

function nextStep(scene: Scene): Advice {
  const { balloon, standing, fragments, items } = scene;
  const won = fragments.includes("volcano");
  if (!won && (standing ?? balloon) === "bottom") {
    if (!hasFuel(scene)) return standing ? "fetchFuel" : "leaveForFuel";
    if (!items.includes("matches")) return standing ? "fetchMatches" : "leaveForMatches";
  }
  if (standing) return onFoot(scene);
  return won ? onTheWayDown(scene) : onTheWayUp(scene);
}

export const flightAdvice = (scene: Scene) => text().advice[nextStep(scene)];
