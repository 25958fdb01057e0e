"""What the FP-tree viewer shows at one moment, and the moves from one scene to the next."""

from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Bools, Int64s
from engine.messages import Message, msg
from engine.patterns.tree_layout import Layer, Layout, lay_out
from engine.patterns.tree_levels import Level
from engine.patterns.tree_outline import Room, fold, fold_by_count, unfold


@dataclass(frozen=True, eq=False)
class Scene:
    level: Level
    counts: Int64s  # by node; 0 for a node that the build has not reached
    visible: Bools  # by node
    item: int | None = None  # its nodes and prefix paths are lit
    step: int | None = None  # how many baskets are in, while stepping through the build

    def targets(self) -> Int64s:
        """The nodes where lit paths end."""
        outline = self.level.outline
        if self.item is not None:
            return np.flatnonzero(outline.item == self.item)
        return outline.basket_leaf[self.step - 1 : self.step] if self.step else np.arange(0)


@dataclass(frozen=True, eq=False)
class Drawing:
    """A scene with everything worked out that does not depend on zoom and pan."""

    scene: Scene
    layout: Layout
    lit: Bools  # by place
    all_places: Layer
    lit_places: Layer
    chain: Int64s  # the places of the visible targets, which node links join
    target_count: int

    @property
    def focus(self) -> int:
        """The place to look at first: where a basket branches off, a large target, or the root."""
        if self.scene.step:
            path = np.flatnonzero(self.lit)
            return int(path[self.scene.counts[self.layout.node[path]].argmin()])
        counts = self.scene.counts[self.layout.node[self.chain]]
        return int(self.chain[counts.argmax()]) if len(counts) else 0

    def is_target(self, place: int) -> bool:
        index = np.searchsorted(self.chain, place)
        return bool(index < len(self.chain) and self.chain[index] == place)


def draw(scene: Scene) -> Drawing:
    outline, targets = scene.level.outline, scene.targets()
    layout = lay_out(outline, scene.counts, scene.visible)
    lit = outline.paths_to(targets)[layout.node]
    return Drawing(
        scene,
        layout,
        lit,
        all_places=layout.layer(np.arange(len(lit))),
        lit_places=layout.layer(np.flatnonzero(lit)),
        chain=np.searchsorted(layout.node, targets[scene.visible[targets]]),
        target_count=len(targets),
    )


def first_scene(level: Level, room: Room, step: int | None = None) -> Scene:
    """The tree folded to fit: the finished one, or as it stands after `step` baskets."""
    outline = level.outline
    if step is None:
        return Scene(level, outline.count, fold_by_count(outline, outline.count, room))
    ended = np.bincount(outline.basket_leaf[:step], level.weights[:step], len(outline))
    counts = outline.subtree_sums(ended)
    scene = Scene(level, counts, fold_by_count(outline, counts, room), step=step)
    return replace(scene, visible=scene.visible | outline.paths_to(scene.targets()))


def lighting(scene: Scene, item: int, room: Room, keep_others: bool) -> Scene:
    """Light an item. If some of its nodes are folded away, show its largest ones."""
    if scene.step is not None:
        scene = first_scene(scene.level, room)
    scene = replace(scene, item=item)
    nodes = scene.targets()
    if scene.visible[nodes].all():
        return scene
    largest = nodes[np.argsort(-scene.counts[nodes], kind="stable")[: room.leaves]]
    paths = scene.level.outline.paths_to(largest)
    return replace(scene, visible=paths | scene.visible if keep_others else paths)


def folding(scene: Scene, node: int) -> Scene:
    return replace(scene, visible=fold(scene.level.outline, scene.visible, node))


def unfolding(scene: Scene, node: int, room: Room) -> Scene:
    more = unfold(scene.level.outline, scene.counts, scene.visible, node, room.leaves // 2)
    return replace(scene, visible=more)


def unfolding_all(scene: Scene) -> Scene:
    return replace(scene, visible=scene.visible | (scene.counts > 0))


def describe(drawing: Drawing) -> list[Message]:
    """The sentences under the picture."""
    scene, lit = drawing.scene, len(drawing.chain)
    if scene.step is not None:
        return _describe_step(scene.level, scene.step)
    if scene.item is None:
        shown, total = len(drawing.lit) - 1, len(scene.counts) - 1
        size = msg("{n} {n:node|nodes}.", n=total)
        if shown < total:
            size = msg("{shown} of {n} nodes are shown; + unfolds more.", shown=shown, n=total)
        return [size, msg("Click an item to see its prefix paths and its conditional tree.")]
    name, total = scene.level.names([scene.item])[0], drawing.target_count
    sentences = [msg("“{item}” is in {n} {n:node|nodes}.", item=name, n=total)]
    if lit < total:
        sentences.append(msg("{n} of them {n:is|are} shown.", n=lit))
    if lit > 1:
        sentences.append(msg("The dashed lines are its node links."))
    return sentences


def _describe_step(level: Level, step: int) -> list[Message]:
    """What happens to the basket that goes in at this step, counted from 1."""
    if step == 0:
        return [msg("The items are counted and ordered. The tree starts as an empty root.")]
    starts, items = level.paths
    path = level.outline.item[level.outline.path(int(level.outline.basket_leaf[step - 1]))]
    rare = np.setdiff1d(items[starts[step - 1] : starts[step]], path)
    sentences = []
    if level.suffix:
        sentences.append(msg("This prefix path counts {n}.", n=int(level.weights[step - 1])))
    else:
        sentences.append(msg("Basket “{key}”.", key=str(level.baskets.keys[step - 1])))
    if len(path):
        sentences.append(msg("Inserted in header order: {items}.", items=level.names(path)))
    if len(rare):
        sentences.append(msg("Left out as too rare: {items}.", items=level.names(rare)))
    return sentences
