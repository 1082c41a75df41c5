//! Queries, one or a batch, as JSON.

use camarade::World;
use serde_json::Value;

use super::read::{bad_call, type_of};
use super::table::{self, snake_case};
use super::{MAX_BATCH, MAX_BATCH_BYTES, Queries, Query, Served, to_json};
use crate::error::Error;
use crate::json::keyed;

/// The `result` or the `error` of a reply.
pub(super) fn field(outcome: Result<String, Error>) -> String {
    match outcome {
        Ok(result) => format!("\"result\":{result}"),
        Err(error) => format!("\"error\":{}", to_json(&error)),
    }
}

pub(super) fn answer<H: Served>(host: &H, query: &Value) -> Result<String, Error> {
    let (name, world) = (type_of("a query", query)?, host.world());
    let known = [<Query as Queries<World>>::VARIANTS, H::Query::VARIANTS];
    let answer = if let Some(query) = table::read::<World, Query>(name, query)? {
        query.answer(world)
    } else if let Some(query) = table::read::<H, H::Query>(name, query)? {
        query.answer(host)
    } else {
        let mut names: Vec<_> = known.concat().into_iter().map(snake_case).collect();
        names.sort_unstable();
        names.dedup();
        Err(bad_call(format!("there is no query {name:?}. There are: {}", names.join(", "))))
    };
    Ok(keyed(world, &answer?))
}

pub(super) fn answer_all<H: Served>(host: &H, queries: &[Value]) -> Result<String, Error> {
    let over = |limit: String| Error::new(camarade::ErrorKind::Limit, limit + "; send it in parts");
    if queries.len() > MAX_BATCH {
        return Err(over(format!("a batch has at most {MAX_BATCH} queries")));
    }
    let mut list = String::from("[");
    for query in queries {
        let comma = if list.len() > 1 { "," } else { "" };
        list.extend([comma, "{", &field(answer(host, query)), "}"]);
        if list.len() > MAX_BATCH_BYTES {
            return Err(over(format!(
                "a batch's answers are at most {} MiB",
                MAX_BATCH_BYTES >> 20
            )));
        }
    }
    Ok(list + "]")
}
