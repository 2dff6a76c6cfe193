mod bots;
mod content;
mod rules;
