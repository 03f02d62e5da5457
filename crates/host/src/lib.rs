//! Starts, opens and runs a game of any kind, with people and bots in its seats.
