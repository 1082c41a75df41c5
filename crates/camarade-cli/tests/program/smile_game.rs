//! The Smile Game in the terminal.
