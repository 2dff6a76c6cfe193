//! The words for what the rules report, since the rules themselves speak no language.

pub mod moves;
pub mod past;
mod question;
mod refusal;
pub mod remark;
mod sum;
