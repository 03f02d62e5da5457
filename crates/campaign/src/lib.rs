//! The rules of the campaign game.
