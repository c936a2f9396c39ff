// All that the site says for itself, apart from the game.

const own = (label, name, main = false) => ({ label, intent: ["Link", name], main });

const ELSEWHERE = "Run “clue-assistant phone” on a computer instead, and scan its code.";
export const COVERS = {
  starting: { sign: "envelope", title: "Clue Assistant", words: "Starting…" },
  downloading: { sign: "envelope", title: "Clue Assistant", words: "Downloading about 10 MB, once…" },
  unable: { sign: "lock", title: "This browser can't run the game", words: ELSEWHERE },
  failed: {
    sign: "link",
    title: "The game could not start",
    words: `Check your connection. If that is fine, this browser can't run it. ${ELSEWHERE}`,
    buttons: [own("try again", "reload", true)],
  },
  replaced: {
    sign: "cards",
    title: "Open in another tab",
    words: "Only one tab can play at a time.",
    buttons: [own("play here", "reload", true)],
  },
};

/** `copying` is "" with no games to take along, and otherwise a key of COPYING. */
export function homeScreen(copying) {
  return {
    sign: "cards",
    title: "Play from your home screen",
    words: "Here in the browser, your games can be deleted if you stay away for a week.",
    steps: [
      COPYING[copying],
      "Tap the browser's Share button, then Add to Home Screen.",
      "Open Clue from there while you have a signal.",
      copying && "There, tap Bring my games.",
    ].filter(Boolean),
    buttons: [
      copying && own("copy my games", "copy", copying !== "copied"),
      own("stay in the browser", "stay"),
    ].filter(Boolean),
  };
}

const COPYING = {
  due: "Tap Copy my games.",
  copied: "Your games are copied.",
  refused: "The browser would not copy your games. Use Save all games to a file, in the menu.",
};

const UNSAVED = {
  unread: "this browser's storage won't open, so earlier games can't be shown. The app keeps trying.",
  full: "this browser's storage is full.",
  unwritten: "this browser's storage won't take it. The app keeps trying.",
  outdated: "another tab has taken over.",
};

export const notSaved = (trouble) => ({
  text: `NOT SAVED: ${UNSAVED[trouble]} Closing this page loses new turns.`,
  tone: "trouble",
  buttons: [{ label: "save a file", intent: ["Command", "save_all"] }],
});

const NEWS = {
  ready: ["Ready to play with no signal."],
  "ready in a tab": ["This tab is ready to play with no signal."],
  online: ["This browser did not keep the app, so it needs a signal to open."],
  mac: [
    "Safari can delete your games if you stay away for a week. " +
      "To keep them, choose File, then Add to Dock, and play from there.",
  ],
  "new app": ["Played in the browser before?", { label: "bring my games", intent: ["Command", "paste_games"] }],
  "nothing copied": [
    "No games came. Open this site in the browser, and choose Move to the home screen in its menu.",
    { label: "try again", intent: ["Command", "paste_games"] },
  ],
  restarted: ["The app had to restart. Check the last turn."],
  late: ["Your file is ready to share.", own("share", "share")],
  cancelled: ["The file was not saved.", own("share", "share"), own("download", "download")],
  downloaded: ["Check that the file is in your downloads."],
};

/** One notice for all of them, since the screen has little room. */
export function news(names) {
  const all = Object.keys(NEWS).filter((name) => names.has(name)).map((name) => NEWS[name]);
  return all.length > 0 && {
    text: all.map(([text]) => text).join(" "),
    tone: "plain",
    buttons: [...all.flatMap(([, ...buttons]) => buttons), own("OK", "read")],
  };
}
