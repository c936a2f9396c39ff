"""What opens over the main screen. A page is a value that draws blocks, and takes intents."""
