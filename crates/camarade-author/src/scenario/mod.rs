//! Reads a scenario from TOML.

use camarade::Scenario;

/// Why a scenario file cannot be used.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{file_name}: {message}")]
pub struct ScenarioError {
    file_name: String,
    message: String,
}

/// Reads and checks a scenario. `file_name` appears only in messages.
pub fn read(file_name: &str, text: &str) -> Result<Scenario, ScenarioError> {
    let refuse = |message| ScenarioError { file_name: file_name.into(), message };
    let scenario: Scenario = toml::from_str(text).map_err(|error| refuse(error.to_string()))?;
    let problems: Vec<String> = scenario.check().iter().map(ToString::to_string).collect();
    if problems.is_empty() { Ok(scenario) } else { Err(refuse(problems.join("\n"))) }
}

/// The same as [`read`], from a file's bytes.
pub fn read_bytes(file_name: &str, bytes: &[u8]) -> Result<Scenario, ScenarioError> {
    read(file_name, &String::from_utf8_lossy(bytes))
}
