//! The history's home in a browser: IndexedDB, which has far more room than localStorage.
//!
//! It answers only later, so all its values are held in memory too, as the browser's own strings.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    rc::Rc,
};

use idb::{Database, ObjectStore, TransactionMode};
use wasm_bindgen::JsValue;

const DATABASE: &str = "twenty48";
const TABLE: &str = "values";

thread_local!(static ARCHIVE: RefCell<Archive> = RefCell::default());

/// Values that never change, by key.
#[derive(Default)]
pub(super) struct Archive {
    /// `None` if the browser refuses it, or has refused a write.
    database: Option<Rc<Database>>,
    /// What the database is known to hold.
    kept: HashMap<String, JsValue>,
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

async fn read() -> Result<Database, idb::Error> {
    let table = ObjectStore::builder(TABLE);
    let database = Database::builder(DATABASE).version(1).add_object_store(table).build().await?;
    let table = database.transaction(&[TABLE], TransactionMode::ReadOnly)?.object_store(TABLE)?;
    let keys = table.get_all_keys(None, None)?.await?;
    let keys = keys.iter().map(|key| key.as_string().unwrap_or_default());
    let known = with(|it| it.kept.clone());
    let mut kept = HashMap::new();
    if known.is_empty() {
        kept.extend(keys.zip(table.get_all(None, None)?.await?));
    } else {
        for key in keys {
            let value = match known.get(&key) {
                Some(value) => Some(value.clone()),
                None => table.get(JsValue::from(&key))?.await?,
            };
            kept.extend(value.map(|value| (key, value)));
        }
    }
    with(|it| it.kept = kept);
    Ok(database)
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
