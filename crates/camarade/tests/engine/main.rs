//! The engine, through its public API. One binary, so that it links once.
//!
//! The papers give directions and not amounts, so these tests compare one scene with another, or
//! set the amounts that they rely on. Retuning a default should break none of them.

mod actions;
mod allocation;
mod anticipation;
mod article;
mod audiences;
mod barks;
mod bonds;
mod comparisons;
mod control;
mod crowds;
mod deeds;
mod describing;
mod drama;
mod editions;
mod emotions;
mod erisa;
mod gossip;
mod gremlin;
mod meddling;
mod membership;
mod models;
mod modifiers;
mod movement;
mod party;
mod positions;
mod presence;
mod promises;
mod reloading;
mod roles;
mod rules;
mod saves;
mod scene;
mod signals;
mod simulation;
mod sizes;
mod tasks;
mod thesis;
mod votes;
mod warnings;
mod witnesses;
