//! A list whose clones share their unchanged parts, so that handing a long game to the autosave costs next to nothing.

use std::sync::Arc;

/// A change after a clone copies this many items at most. Nearly every game fits into one block.
const BLOCK: usize = 512;

/// A list that only grows, kept in blocks that are copied when they are first changed.
#[derive(Clone, Debug)]
pub(super) struct Blocks<T> {
    full: Vec<Arc<Vec<T>>>,
    /// The items after the last full block. They are not shared, so a short list is as quick as a plain one.
    rest: Vec<T>,
}

impl<T: Clone> Blocks<T> {
    pub fn new(first: T) -> Self {
        Self { full: Vec::new(), rest: vec![first] }
    }

    pub fn len(&self) -> usize {
        self.full.len() * BLOCK + self.rest.len()
    }

    pub fn get(&self, index: usize) -> &T {
        match self.full.get(index / BLOCK) {
            Some(block) => &block[index % BLOCK],
            None => &self.rest[index - self.full.len() * BLOCK],
        }
    }

    pub fn get_mut(&mut self, index: usize) -> &mut T {
        let in_full = self.full.len() * BLOCK;
        match self.full.get_mut(index / BLOCK) {
            Some(block) => &mut Arc::make_mut(block)[index % BLOCK],
            None => &mut self.rest[index - in_full],
        }
    }

    pub fn push(&mut self, item: T) {
        self.rest.push(item);
        if self.rest.len() == BLOCK {
            self.full.push(Arc::new(std::mem::take(&mut self.rest)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_shows_in_the_list_and_not_in_its_clone() {
        let count = 2 * BLOCK + 3;
        let mut list = Blocks::new(0);
        for item in 1..count {
            list.push(item);
        }
        let clone = list.clone();
        assert_eq!(list.len(), count);
        for index in 0..count {
            *list.get_mut(index) += count;
            assert_eq!(*list.get(index), index + count);
            assert_eq!(*clone.get(index), index);
        }
    }
}
