//! The tree of variations that replays, review and analysis all walk, with its one undo.

mod edit;

pub use self::edit::{Change, Edit};
use crate::content::printable;
use crate::rules::{Line, Position, Sowing};

#[derive(Clone, Debug)]
struct Node {
    position: Position,
    /// `None` where the position was set up.
    sowing: Option<Sowing>,
    parent: Option<usize>,
    /// The first is the main line.
    children: Vec<usize>,
    /// Whether undo stops once it has taken this back.
    begins_move: bool,
    /// What the variation that begins here is called.
    name: Option<String>,
}

/// A place in a tree, to look around from.
#[derive(Clone, Copy, Debug)]
pub struct Step<'a> {
    tree: &'a Tree,
    node: &'a Node,
}

impl<'a> Step<'a> {
    pub fn position(self) -> Position {
        self.node.position
    }

    pub fn name(self) -> Option<&'a str> {
        self.node.name.as_deref()
    }

    /// Each sowing that has been made from here and where it leads, the main one first.
    pub fn branches(self) -> impl Iterator<Item = (Sowing, Step<'a>)> {
        let steps = self.node.children.iter().map(move |&child| Step { node: &self.tree.nodes[child], ..self });
        steps.filter_map(|step| Some((step.node.sowing?, step)))
    }

    /// The line that takes the first branch at every step from here.
    pub fn main_line(self) -> Line {
        let steps = std::iter::successors(self.branches().next(), |(_, step)| step.branches().next());
        Line::of(self.position(), steps.map(|(sowing, _)| sowing).collect())
    }
}

/// Every line that has been played from a start, and a place in one of them.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    at: usize,
}

impl Tree {
    pub fn new(start: Position) -> Tree {
        let root =
            Node { position: start, sowing: None, parent: None, children: Vec::new(), begins_move: true, name: None };
        Tree { nodes: vec![root], at: 0 }
    }

    /// A tree with these sowings for its main line, at the place where `made` of them have been made.
    pub fn with_line(start: Position, sowings: &[Sowing], made: usize) -> Tree {
        let mut tree = Tree::new(start);
        tree.go_along(sowings);
        tree.go_to(made);
        tree
    }

    pub fn position(&self) -> Position {
        self.nodes[self.at].position
    }

    /// The sowings that lead here, from the start or from the last position that was set up.
    pub fn line(&self) -> Vec<Sowing> {
        let mut line: Vec<Sowing> = self.way_back().map_while(|node| self.nodes[node].sowing).collect();
        line.reverse();
        line
    }

    /// The sowing that led here.
    pub fn last(&self) -> Option<Sowing> {
        self.nodes[self.at].sowing
    }

    /// Makes one move: a sowing and any that follow from it, such as the reply. Undo takes them back together.
    pub fn play(&mut self, sowings: &[Sowing]) {
        for (index, sowing) in sowings.iter().enumerate() {
            assert_eq!(sowing.before(), self.position(), "a sowing must start from where the tree stands");
            self.enter(sowing.after(), Some(*sowing), index == 0);
        }
    }

    /// Jumps to any position, in a way that can be undone.
    pub fn set_up(&mut self, position: Position) {
        self.enter(position, None, true);
    }

    /// Where [`Tree::line`] begins.
    pub fn origin(&self) -> Step<'_> {
        let node = self.way_back().find(|&node| self.nodes[node].sowing.is_none()).unwrap_or(0);
        Step { tree: self, node: &self.nodes[node] }
    }

    pub fn here(&self) -> Step<'_> {
        Step { tree: self, node: &self.nodes[self.at] }
    }

    /// The positions from [`Tree::origin`] back to the start, which tell it from any other set-up of the same board.
    pub fn way_to_origin(&self) -> Vec<Position> {
        self.way_back().skip(self.line().len()).map(|node| self.nodes[node].position).collect()
    }

    /// Goes back to [`Tree::origin`], and on along these sowings.
    pub fn go_along(&mut self, sowings: &[Sowing]) {
        while self.last().is_some() {
            self.back();
        }
        sowings.chunks(1).for_each(|sowing| self.play(sowing));
    }

    /// Makes the line that leads here the main one.
    pub fn promote(&mut self) {
        let way: Vec<usize> = self.way_back().take(self.line().len() + 1).collect();
        for pair in way.windows(2) {
            self.nodes[pair[1]].children.sort_by_key(|&child| child != pair[0]);
        }
    }

    /// Takes the last sowing or set-up out of the tree, if nothing follows it.
    pub fn remove(&mut self) -> bool {
        let gone = self.at;
        let Some(parent) = self.nodes[gone].parent.filter(|_| self.nodes[gone].children.is_empty()) else {
            return false;
        };
        self.nodes.remove(gone);
        self.nodes[parent].children.retain(|&child| child != gone);
        let links = self.nodes.iter_mut().flat_map(|node| node.parent.iter_mut().chain(&mut node.children));
        links.for_each(|link| *link -= usize::from(*link > gone));
        self.at = parent;
        true
    }

    /// Names the variation that begins with the last sowing. Curly brackets and control characters are left out, so
    /// that any name fits in a record and on a screen.
    pub fn set_name(&mut self, name: &str) {
        let name = printable(name).replace(['{', '}'], "").split_whitespace().collect::<Vec<_>>().join(" ");
        self.nodes[self.at].name = Some(name).filter(|name| !name.is_empty());
    }

    /// Adds another tree's lines here, setting its start up if need be, and goes to where it stands.
    pub fn graft(&mut self, other: &Tree) {
        if other.nodes[0].position != self.position() {
            self.set_up(other.nodes[0].position);
        }
        // A node comes after its parent, so that has always been placed.
        let mut places = vec![self.at; other.nodes.len()];
        for (parent, child) in
            other.nodes.iter().enumerate().flat_map(|(at, it)| it.children.iter().map(move |&child| (at, child)))
        {
            let node = &other.nodes[child];
            self.at = places[parent];
            self.enter(node.position, node.sowing, node.begins_move);
            node.name.iter().for_each(|name| self.set_name(name));
            places[child] = self.at;
        }
        self.at = places[other.at];
    }

    pub fn can_undo(&self) -> bool {
        self.at != 0
    }

    /// Takes back the last move, if there is one. Its line stays in the tree.
    pub fn undo(&mut self) -> bool {
        let beginning = self.way_back().find(|&node| self.nodes[node].begins_move);
        beginning.and_then(|node| self.nodes[node].parent).inspect(|&parent| self.at = parent).is_some()
    }

    /// Steps back over one sowing.
    pub fn back(&mut self) {
        self.at = self.nodes[self.at].parent.unwrap_or(0);
    }

    /// Steps on over the first sowing that was made from here, and gives it.
    pub fn forward(&mut self) -> Option<Sowing> {
        self.at = *self.nodes[self.at].children.first()?;
        self.last()
    }

    /// Goes to the main line, after so many of its sowings or at its end.
    pub fn go_to(&mut self, sowings: usize) {
        self.at = self.main_line().take(sowings.saturating_add(1)).last().unwrap_or(0);
    }

    /// How many sowings of the main line lie on the way here.
    pub fn shared_with_main_line(&self) -> usize {
        let way: Vec<usize> = self.way_back().collect();
        self.main_line().zip(way.iter().rev()).take_while(|(main, taken)| main == *taken).count() - 1
    }

    fn main_line(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(0), |&node| self.nodes[node].children.first().copied())
    }

    fn way_back(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.at), |&node| self.nodes[node].parent)
    }

    fn enter(&mut self, position: Position, sowing: Option<Sowing>, begins_move: bool) {
        let is_it = |&child: &usize| (self.nodes[child].position, self.nodes[child].sowing) == (position, sowing);
        self.at = self.nodes[self.at].children.iter().copied().find(is_it).unwrap_or_else(|| {
            let child = self.nodes.len();
            self.nodes.push(Node {
                position,
                sowing,
                parent: Some(self.at),
                children: Vec::new(),
                begins_move,
                name: None,
            });
            self.nodes[self.at].children.push(child);
            child
        });
        self.nodes[self.at].begins_move = begins_move;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::parse_pits;

    fn sowings(from: Position, pits: &str) -> Vec<Sowing> {
        let sow = |position: &mut Position, pit| position.sow(pit).ok().inspect(|sowing| *position = sowing.after());
        parse_pits(pits).unwrap().into_iter().scan(from, sow).collect()
    }

    #[test]
    fn undo_takes_back_a_move_with_its_reply_and_then_a_position_set_up() {
        let (start, mut tree) = (Position::start(), Tree::new(Position::opening(3)));
        tree.set_up(start);
        let line = sowings(start, "3 6 2 1");
        tree.play(&line[..1]);
        tree.play(&line[1..]);
        assert_eq!(tree.line(), line);
        assert!(tree.undo() && tree.line() == line[..1]);
        assert!(tree.undo() && tree.position() == start);
        assert!(tree.undo() && tree.position() == Position::opening(3));
        assert!(!tree.undo() && !tree.can_undo());
    }

    #[test]
    fn a_branch_leaves_the_main_line_as_it_was() {
        let main = sowings(Position::start(), "3 6 2");
        let mut tree = Tree::with_line(Position::start(), &main, 1);
        tree.play(&sowings(tree.position(), "1 1"));
        assert_eq!((tree.line().len(), tree.shared_with_main_line()), (3, 1));
        tree.undo();
        assert_eq!(tree.forward(), Some(main[1]));
        tree.play(&main[2..]);
        assert_eq!((tree.shared_with_main_line(), tree.forward()), (3, None));
        tree.go_to(0);
        tree.back();
        assert_eq!(tree.position(), Position::start());
    }
}
