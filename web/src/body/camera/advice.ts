import { t } from "../../ui/text";
import type { Problem } from "./framing";
import type { Failure } from "./lens";

/** Short, because it is read from two metres. */
export function adviceFor(problem: Problem): string {
  return {
    too_dark: t("Too dark. Turn on a light."),
    nobody: t("Nobody seen. Step into view."),
    too_close: t("Too close. Move back."),
    off_centre: t("Move to the middle."),
  }[problem];
}

export function reasonFor(failure: Failure): string {
  return {
    insecure: t("The camera needs a secure page."),
    denied: t("This page is not allowed to use the camera. You can allow it in the browser’s site settings."),
    no_camera: t("No camera was found on this device."),
    busy: t("Another app is holding the camera, perhaps a video call."),
    tracker: t("The body tracker could not be started in this browser."),
  }[failure];
}
