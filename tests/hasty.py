"""The screens' tests need advice, but not the best: tests/coach has the coach at full strength."""

HASTY_COACH = {
    "deals.DRAWS": 300,
    "planner.PLAYOUTS_EACH": 16,
    "planner.PLAYOUTS": 96,
    "briefing.PLAYOUTS": 96,
}
