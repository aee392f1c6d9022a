//! The censuses that a generator has needed so far.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use mayan_solver::{Census, CensusError, Class, Control, Pool};

use crate::GenerateError;

/// Counts each class once. Clones share what is counted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Censuses {
    pool: Pool,
    counted: Arc<Mutex<HashMap<Class, Arc<Census>>>>,
}

impl Censuses {
    /// Counts on the threads of `pool`. Its memory is for the solvers: a limit on the census would
    /// decide which puzzles come.
    pub(crate) fn on(&self, pool: &Pool) -> Self {
        Self {
            pool: pool.clone().with_memory(usize::MAX),
            counted: Arc::clone(&self.counted),
        }
    }

    /// Other threads wait meanwhile, since a census takes all cores, and they most likely need it too.
    pub(crate) fn get(
        &self,
        class: Class,
        control: &Control,
    ) -> Result<Arc<Census>, GenerateError> {
        let mut counted = self.counted.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(census) = counted.get(&class) {
            return Ok(Arc::clone(census));
        }
        let pool = self.pool.clone().with_control(control.clone());
        let census = Arc::new(Census::new(class, &pool).map_err(|error| match error {
            CensusError::Stopped(stopped) => stopped.into(),
            _ => GenerateError::OutOfMemory,
        })?);
        counted.insert(class, Arc::clone(&census));
        Ok(census)
    }
}
