//! Perfect Circle spelt out, so that a caller needs none of its rules.

use serde::Serialize;

use crate::perfect_circle::{Ability, Board, Essence, Gem, Shape, Size, Step};

/// One portal, and the gems before it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Board"))]
pub(super) struct BoardView {
    /// Which portal this is, from 1.
    portal: u32,
    /// The loose gems, the smallest first.
    gems: Vec<GemView>,
    /// What the portal still asks for.
    needs: Vec<GemView>,
    /// What it has been given, in order.
    placed: Vec<GemView>,
    /// How often the group has had to buy gems for it.
    restocks: u32,
    /// Whether it has all that it asked for.
    is_open: bool,
}

impl BoardView {
    pub fn of(board: &Board) -> Self {
        let views = |gems: &[Gem]| gems.iter().copied().map(GemView::of).collect();
        Self {
            portal: board.portal(),
            gems: views(board.gems()),
            needs: views(board.needs()),
            placed: views(board.placed()),
            restocks: board.restocks(),
            is_open: board.is_open(),
        }
    }
}

/// A kind of gem.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Gem"))]
pub(super) struct GemView {
    name: Gem,
    size: Size,
    shape: Shape,
    essence: Essence,
    /// The coins that it sells for.
    price: u32,
    /// The `subject` of a `sell` of it.
    subject: u32,
    /// The `size` of a `sell` of it.
    sale_size: f64,
}

impl GemView {
    pub fn of(gem: Gem) -> Self {
        Self {
            name: gem,
            size: gem.size(),
            shape: gem.shape(),
            essence: gem.essence(),
            price: gem.price(),
            subject: gem.subject(),
            sale_size: gem.sale_weight(),
        }
    }
}

/// One use of an ability on a kind of gem. Propose it by its `action` and `subject`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Step"))]
pub(super) struct StepView {
    /// The action, and the skill that it takes.
    action: Ability,
    subject: u32,
    /// Words that follow "Let me".
    text: String,
    /// What it works on.
    gem: GemView,
    /// What it makes.
    result: GemView,
}

impl StepView {
    pub fn of(step: Step) -> Self {
        Self {
            action: step.ability(),
            subject: step.subject(),
            text: step.to_string(),
            gem: GemView::of(step.gem()),
            result: GemView::of(step.result()),
        }
    }
}

/// A step that the gems allow.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct StepOnOffer {
    #[serde(flatten)]
    step: StepView,
    /// Whether it brings the portal closer.
    helps: bool,
    /// Whether the portal asks for what it makes.
    fits: bool,
}

impl StepOnOffer {
    pub fn all(board: &Board) -> Vec<Self> {
        let offer = |step: Step| Self {
            step: StepView::of(step),
            helps: board.helps(step),
            fits: board.needs().contains(&step.result()),
        };
        board.steps().into_iter().map(offer).collect()
    }
}
