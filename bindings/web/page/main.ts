import { followAddress } from "./address";
import { inspector } from "./board/inspector";
import { followKeyboard } from "./board/keyboard";
import { offerPlayback } from "./board/playback";
import { followPointer } from "./board/pointer";
import { Scene } from "./board/scene";
import { find } from "./dom";
import { dismiss } from "./message";
import { offerLesson } from "./lesson/dialog";
import { offerOpening } from "./panel/opening";
import { listPieces } from "./panel/pieces";
import { offerSettings } from "./panel/settings";
import { offerSharing } from "./panel/sharing";
import { offerUndo, offerZoom, toolbar } from "./panel/toolbar";
import { showVerdict } from "./panel/verdict";
import { Store } from "./store";
import { enterBeforePresses } from "./typing";

const store = new Store();
const canvas = find("#board", HTMLCanvasElement);
const scene = new Scene(canvas, store);
const desk = { canvas, store, scene, tool: toolbar(store), inspect: inspector(store, scene) };

enterBeforePresses();
followPointer(desk);
followKeyboard(desk);
offerPlayback(store, scene);
offerZoom(scene);
offerUndo(store);
listPieces(store);
showVerdict(store);
offerLesson(store);
offerSettings(store);
offerOpening(store);
offerSharing(store);
store.on("position", dismiss);
// A dialog is about the position that it was opened on, and the browser's Back brings another.
store.on("open", () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close()));
followAddress(store);
