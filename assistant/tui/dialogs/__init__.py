"""Windows that open over the other screens."""
