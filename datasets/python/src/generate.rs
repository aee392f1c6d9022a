use std::{
    num::NonZeroUsize,
    process,
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver},
    },
    thread,
};

use mayan_generator::{Algorithm, GenerateError, Recipe, RecipeBuilder, Seed, Supply};
use mayan_solver::{Control, Pool};
use pyo3::{
    create_exception,
    exceptions::{PyMemoryError, PyRuntimeError, PyValueError},
    prelude::*,
};
use serde_json::{Map, Value, json};

use crate::{convert::value_error, interrupt, puzzle::Puzzle};

/// How many puzzles may wait for Python to take them.
const QUEUE: usize = 256;

create_exception!(
    mayan_puzzle,
    GaveUpError,
    PyValueError,
    "The generator found fewer puzzles than were asked for."
);

/// The puzzles of one seed and recipe. It keeps what it has counted of small boards.
#[pyclass(frozen, module = "mayan_puzzle._core")]
#[derive(Debug)]
pub struct Generator(mayan_generator::Generator);

#[pymethods]
impl Generator {
    #[new]
    fn new(seed: &str, recipe: &str, algorithm: u32, effort: u32) -> PyResult<Self> {
        let algorithm = Algorithm::try_from(algorithm).map_err(value_error)?;
        let recipe = read_recipe(recipe)?;
        let checked = recipe.check_algorithm(algorithm);
        checked
            .map_err(|error| value_error(format_args!("{}: {error}", keyword(error.limit()))))?;
        let generator = mayan_generator::Generator::new(Seed::new(seed), recipe);
        Ok(Self(
            generator.with_algorithm(algorithm).with_effort(effort),
        ))
    }

    fn puzzle_at(&self, py: Python<'_>, index: u64) -> PyResult<Puzzle> {
        let made = interrupt::run(py, |control| {
            let generator = self.0.clone().with_pool(Pool::new().with_control(control));
            match generator.puzzle_at(index) {
                Err(GenerateError::Stopped(stopped)) => Err(stopped),
                made => Ok(made),
            }
        });
        Ok(Puzzle(*made?.map_err(exception)?.puzzle()))
    }

    fn puzzles(&self, count: u64, threads: Option<NonZeroUsize>) -> PyResult<Puzzles> {
        let control = Control::new();
        let pool = Pool::new().with_control(control.clone());
        let pool = threads.into_iter().fold(pool, Pool::with_threads);
        let puzzles = self.0.clone().with_pool(pool).puzzles(count);
        let (sender, receiver) = mpsc::sync_channel(QUEUE);
        thread::Builder::new().spawn(move || {
            let mut puzzles = puzzles.map(|made| made.map(|it| Puzzle(*it.puzzle())));
            puzzles.all(|made| sender.send(made).is_ok())
        })?;
        Ok(Puzzles {
            receiver: Mutex::new(receiver),
            control,
            process: process::id(),
        })
    }
}

/// Puzzles that other threads make, a little ahead. Dropping it stops them.
#[pyclass(frozen, module = "mayan_puzzle._core")]
#[derive(Debug)]
pub struct Puzzles {
    receiver: Mutex<Receiver<Result<Puzzle, GenerateError>>>,
    control: Control,
    /// The process that has those threads.
    process: u32,
}

#[pymethods]
impl Puzzles {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Puzzle>> {
        if self.process != process::id() {
            return Err(PyRuntimeError::new_err(
                "these puzzles were begun before a fork; call generate() in each worker",
            ));
        }
        py.check_signals()?;
        let made = py.detach(|| {
            let receiver = self.receiver.lock().unwrap_or_else(PoisonError::into_inner);
            interrupt::receive(&receiver, &self.control)
        });
        made?.transpose().map_err(exception)
    }
}

impl Drop for Puzzles {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

/// Reads a JSON object of options, which have the names that they have in a manifest.
fn read_recipe(text: &str) -> PyResult<Recipe> {
    let options: Map<String, Value> = serde_json::from_str(text).map_err(value_error)?;
    // One by one at first, since serde doesn't say which is wrong.
    for (name, value) in &options {
        let alone = serde_json::from_value::<RecipeBuilder>(json!({ name: value }));
        drop(alone.map_err(|error| value_error(format_args!("{name}: {error}")))?);
    }
    let builder: RecipeBuilder = serde_json::from_value(options.into()).map_err(value_error)?;
    (builder.build())
        .map_err(|error| value_error(format_args!("{}: {error}", keyword(error.limit()))))
}

fn keyword(limit: impl ToString) -> String {
    limit.to_string().replace('-', "_")
}

fn exception(error: GenerateError) -> PyErr {
    match &error {
        GenerateError::GaveUp(gave_up) => {
            let limits: Vec<_> = gave_up.limits().iter().map(keyword).collect();
            let limits = limits.join(" or ");
            GaveUpError::new_err(match gave_up.supply() {
                Supply::Exactly(all) => {
                    format!("{error}, of which there are {all}; relax {limits}")
                }
                Supply::NoneKnown => format!("{error}; no board is known to need so many moves"),
                _ => format!("{error}; more may exist. Relax {limits}, or raise effort"),
            })
        }
        GenerateError::OutOfMemory => PyMemoryError::new_err(error.to_string()),
        _ => value_error(error),
    }
}
