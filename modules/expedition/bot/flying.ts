import type { Action, Scene } from "../wire";

/** The next thing to do at the volcano: up to the wide ledge, out for the fragment, and down again. */
export function fly(scene: Scene): Action {
  const { offers, standing, balloon } = scene;
  if (standing)
    return offers.find((offer) => offer === "take" || offer === "board" || offer === "climb_down") ?? "wait";

  if (scene.fragments.includes("volcano")) {
    if (balloon === "bottom") return "leave";
    return scene.lidOpen ? "close_lid" : scene.tied ? "untie" : "wait";
  }
  if (balloon === "air4") return "land";
  if (balloon === "wide") return scene.tied ? "leave" : "tie";
  if (scene.tied) return "untie";
  if (!scene.lidOpen) return "open_lid";
  if (balloon !== "bottom" || scene.burner === "burning") return "wait";
  // The guide points elsewhere if there is no fuel or nothing to light it with.
  if (scene.goal !== "volcano") return "leave";
  return scene.burner === "fuel" ? "light" : "load";
}
