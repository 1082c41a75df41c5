//! The plugin, in headless apps.

mod assets;
mod characters;
mod game;
mod manual;
mod messages;
mod resource;
mod time;
