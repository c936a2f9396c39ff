// The one file that says where the game is.

export { SocketLink as ChosenLink } from "./socket.js";
