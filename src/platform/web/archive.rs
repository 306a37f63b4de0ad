//! The history's home in a browser: IndexedDB, which has far more room than localStorage.
//!
//! It answers only later, so all its values are held in memory too, as the browser's own strings.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet, hash_map::Entry},
    rc::Rc,
};

use idb::{Database, KeyRange, ObjectStore, Query, TransactionMode};
use wasm_bindgen::JsValue;

use super::local;
use crate::{
    host::Side,
    persistence::values::{GAME, ROOT, read_after},
};

const DATABASE: &str = "twenty48";
const TABLE: &str = "values";
/// With more new values than this, it is quicker to read all than each.
const MOST_SINGLE_READS: usize = 16;

thread_local!(static ARCHIVE: RefCell<Archive> = RefCell::default());

/// Values that never change, by key.
#[derive(Default)]
pub(super) struct Archive {
    /// `None` if the browser refuses it, or has refused a write.
    database: Option<Rc<Database>>,
    /// What the database is known to hold.
    kept: HashMap<String, JsValue>,
    /// Whether it also holds turns of old games that have yet to be read.
    pub(super) is_partial: bool,
    /// What the next commit deletes. Until then, the same value can be put back at no cost.
    removed: HashSet<String>,
    /// What the next commit adds.
    pub(super) incoming: HashMap<String, String>,
}

pub(super) fn with<T>(work: impl FnOnce(&mut Archive) -> T) -> T {
    ARCHIVE.with_borrow_mut(work)
}

impl Archive {
    pub(super) fn is_usable(&self) -> bool {
        self.database.is_some()
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        self.kept.get(key).filter(|_| !self.removed.contains(key))?.as_string()
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &String> {
        self.kept.keys().filter(|&key| !self.removed.contains(key))
    }

    /// Calls off any removal of a value, and returns whether it is stored.
    pub(super) fn keep(&mut self, key: &str) -> bool {
        self.removed.remove(key);
        self.kept.contains_key(key)
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.incoming.remove(key);
        self.removed.insert(key.into());
    }
}

/// Opens the database, and reads whatever is new in it.
pub(super) async fn refresh() {
    let database = read().await.ok().map(Rc::new);
    if let Some(old) = with(|it| std::mem::replace(&mut it.database, database)) {
        old.close();
    }
}

/// Reads only what the first board needs, since old games' turns are most of a long history.
/// Returns whether that worked, and leaves the rest to a [`refresh`].
pub(super) async fn begin() -> bool {
    let Ok((database, table)) = open().await else { return false };
    let Some(kept) = first_values(&table).await else {
        database.close();
        return false;
    };
    with(|it| (it.database, it.kept, it.is_partial) = (Some(Rc::new(database)), kept, true));
    true
}

/// The pages, the learning and the game in play, or `None` unless all are there.
async fn first_values(table: &ObjectStore) -> Option<HashMap<String, JsValue>> {
    let after_games = KeyRange::lower_bound(&format!("{GAME}.").into(), None).ok()?;
    let keys = keys_in(table, Some(after_games.clone().into())).await.ok()?;
    let values = table.get_all(Some(after_games.into()), None).ok()?.await.ok()?;
    let mut kept: HashMap<_, _> = keys.into_iter().zip(values).collect();
    let roots =
        Side::BOTH.into_iter().map(|side| read_after(ROOT, &local::read(side, ROOT).ok()??));
    let mut wanted = roots.collect::<Option<Vec<_>>>()?.concat();
    while let Some(key) = wanted.pop() {
        if let Entry::Vacant(place) = kept.entry(key) {
            let value = table.get(JsValue::from(place.key())).ok()?.await.ok()??;
            wanted.extend(read_after(place.key(), &value.as_string()?)?);
            place.insert(value);
        }
    }
    Some(kept)
}

async fn read() -> Result<Database, idb::Error> {
    let (database, table) = open().await?;
    let keys = keys_in(&table, None).await?;
    let known = with(|it| it.kept.clone());
    let mut kept = HashMap::new();
    if keys.iter().filter(|&key| !known.contains_key(key)).count() > MOST_SINGLE_READS {
        kept.extend(keys.into_iter().zip(table.get_all(None, None)?.await?));
    } else {
        for key in keys {
            let value = match known.get(&key) {
                Some(value) => Some(value.clone()),
                None => table.get(JsValue::from(&key))?.await?,
            };
            kept.extend(value.map(|value| (key, value)));
        }
    }
    with(|it| (it.kept, it.is_partial) = (kept, false));
    Ok(database)
}

async fn open() -> Result<(Database, ObjectStore), idb::Error> {
    let table = ObjectStore::builder(TABLE);
    let database = Database::builder(DATABASE).version(1).add_object_store(table).build().await?;
    let table = database.transaction(&[TABLE], TransactionMode::ReadOnly)?.object_store(TABLE)?;
    Ok((database, table))
}

async fn keys_in(table: &ObjectStore, range: Option<Query>) -> Result<Vec<String>, idb::Error> {
    let keys = table.get_all_keys(range, None)?.await?;
    Ok(keys.iter().map(|key| key.as_string().unwrap_or_default()).collect())
}

/// Stores all that has come or gone, in one transaction, and returns whether there was any.
pub(super) async fn commit() -> bool {
    let (database, incoming, removed) = with(|it| {
        it.removed.iter().for_each(|key| _ = it.kept.remove(key));
        (it.database.clone(), std::mem::take(&mut it.incoming), std::mem::take(&mut it.removed))
    });
    let Some(database) = database.filter(|_| incoming.len() + removed.len() > 0) else {
        return false;
    };
    let incoming = Vec::from_iter(incoming.into_iter().map(|(key, value)| (key, value.into())));
    match write(&database, &incoming, &removed).await {
        Ok(true) => with(|it| it.kept.extend(incoming)),
        _ => with(|it| it.database = None),
    }
    true
}

async fn write(
    database: &Database,
    values: &[(String, JsValue)],
    removed: &HashSet<String>,
) -> Result<bool, idb::Error> {
    let transaction = database.transaction(&[TABLE], TransactionMode::ReadWrite)?;
    let table = transaction.object_store(TABLE)?;
    for key in removed {
        table.delete(JsValue::from(key))?;
    }
    for (key, value) in values {
        table.put(value, Some(&key.into()))?;
    }
    Ok(transaction.await?.is_committed())
}
