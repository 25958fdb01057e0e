"""The FP-tree viewer: header table, tree, and the conditional trees below it."""

from dataclasses import replace

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QSizePolicy, QSplitter, QVBoxLayout, QWidget

from engine.control import Control
from engine.messages import tr
from engine.patterns import tree_scene
from engine.patterns.result import PatternResult
from engine.patterns.tree_levels import Level, top_level
from engine.patterns.tree_scene import Drawing, first_scene, lighting
from gui.runner import Runner
from gui.views.fp_tree.boxes import shape_for
from gui.views.fp_tree.breadcrumb import Breadcrumb
from gui.views.fp_tree.canvas import TreeCanvas
from gui.views.fp_tree.conditional import ConditionalPanel
from gui.views.fp_tree.picture import TreePicture
from gui.views.fp_tree.stepper import Stepper
from gui.views.fp_tree.tables import HeaderPanel
from gui.views.zoom_canvas import tool_button
from gui.widgets import plain_label, plain_tip


class FPTreePage(QWidget):
    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self._runner = runner
        self.trail: list[Level] = []  # from the whole tree down to the one in view
        self._visits = 0
        self.canvas = TreeCanvas(runner)
        self.picture = TreePicture(tr("FP-tree"), self.canvas)
        self.breadcrumb, self.stepper = Breadcrumb(), Stepper()
        self.header, self.conditional = HeaderPanel(runner), ConditionalPanel(runner)
        self.caption = plain_label(look="muted")
        self._add_tools()
        self._arrange()
        self.canvas.picked.connect(self._pick_node)
        self.canvas.cleared.connect(self._put_out)
        self.canvas.drawn.connect(self._describe)
        self.header.picked.connect(self.pick_item)
        self.header.next_wanted.connect(self._visit_next_node)
        self.conditional.entered.connect(self._go_deeper)
        self.breadcrumb.chosen.connect(self._go_back)
        self.stepper.slider.valueChanged.connect(self._show_first_view)
        self.show_result(None)

    def show_result(self, result: PatternResult | None) -> None:
        top = self.trail[0] if self.trail else None
        if result and top and (top.baskets, top.min_count) == (result.baskets, result.min_count):
            return
        self._runner.cancel(self)
        self._show_trail([])
        if result is not None:
            baskets, min_count = result.baskets, result.min_count

            def build(control: Control) -> list[Level]:
                return [top_level(baskets, min_count, control)]

            self._runner.start(self, build, self._show_trail, quiet=True)

    def pick_item(self, item: int) -> None:
        self._light_beside(item)
        level, drawing = self.trail[-1], self.canvas.drawing
        # The view that an earlier item was given would be a poor background for this one.
        kept = drawing.scene if drawing and drawing.scene.visible.all() else None
        self.canvas.show_scene(
            lambda room: lighting(kept or first_scene(level, room), item, room, keep_others=False)
        )

    def _add_tools(self) -> None:
        self.step_button = tool_button(
            tr("Step through"), tr("Build the tree one basket at a time"), self._toggle_stepping
        )
        self.step_button.setCheckable(True)
        self.fold_button = tool_button(
            tr("Fold"), tr("Show only the largest branches"), self._fold_all
        )
        self.unfold_button = tool_button(tr("Unfold all"), tr("Show every node"), self._unfold_all)
        self.turn_button = tool_button(
            tr("Rotate"), tr("Put the root at the top, or on the left"), self.canvas.turn
        )
        self.picture.add_tool(self.breadcrumb, 1)
        self._tools = [self.step_button, self.fold_button, self.unfold_button, self.turn_button]
        self._tools += self.canvas.zoom_buttons()
        for tool in self._tools:
            self.picture.add_tool(tool)

    def _arrange(self) -> None:
        # The picture's bar is wider than the picture, so it runs along the whole page.
        middle = self.picture.layout()
        assert isinstance(middle, QVBoxLayout)
        middle.removeItem(self.picture.toolbar)
        middle.setContentsMargins(0, 0, 0, 0)
        middle.addWidget(self.stepper)
        middle.addWidget(self.caption)
        # Always two lines, or the tree would jump whenever the caption changed.
        self.caption.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=8)
        for widget in (self.header, self.picture, self.conditional):
            splitter.addWidget(widget)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([220, 470, 250])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addLayout(self.picture.toolbar)
        layout.addWidget(splitter, 1)

    def _show_trail(self, trail: list[Level], item: int | None = None) -> None:
        self.trail, level = trail, trail[-1] if trail else None
        self.canvas.show_drawing(None)
        self.header.show_level(level)
        self.breadcrumb.show_suffix(level.names(list(level.suffix)) if level else [])
        self._light_beside(None)
        if level is None:
            self.picture.set_empty(tr("Building the tree…"))
        elif not len(level.tree.header_item):
            self.picture.set_empty(tr("No item is frequent. Lower the minimum support."))
        else:
            self.picture.set_empty(None)
            self.canvas.usual_shape = shape_for(level, self.font())
            if item is None:
                self._show_first_view()
            else:
                self.pick_item(item)
        for tool in self._tools:
            tool.setEnabled(self.picture.has_content)

    def _go_deeper(self, level: Level, item: int | None) -> None:
        self._show_trail([*self.trail, level], item)

    def _go_back(self, depth: int) -> None:
        """The item that led down from there is lit again."""
        suffix = self.trail[-1].suffix if self.trail else ()
        self._show_trail(self.trail[: depth + 1], suffix[depth] if depth < len(suffix) else None)

    def _light_beside(self, item: int | None, stepping: bool = False) -> None:
        """Bring the panes around the tree in line with it."""
        self._visits = 0
        self.step_button.setChecked(stepping)
        self.stepper.setVisible(stepping)
        self.header.light(item)
        self.conditional.show_item(self.trail[-1] if self.trail else None, item)
        # The tree is about to be folded to the room that is left for it.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def _show_first_view(self) -> None:
        if self.trail:
            level = self.trail[-1]
            step = self.stepper.slider.value() if self.step_button.isChecked() else None
            self.canvas.show_scene(lambda room: first_scene(level, room, step))

    def _toggle_stepping(self) -> None:
        self._light_beside(None, stepping=self.step_button.isChecked())
        if self.step_button.isChecked():
            self.stepper.restart(self.trail[-1].paths.size)
            self.stepper.forward.setFocus()
        self._show_first_view()

    def _pick_node(self, node: int) -> None:
        if (drawing := self.canvas.drawing) is None:
            return
        scene, width = drawing.scene, self.canvas.width()
        item = int(scene.level.outline.item[node])
        self._light_beside(item)

        def show(drawing: Drawing) -> None:
            narrowed = self.canvas.width() < width
            self.canvas.show_drawing(drawing, None if narrowed else node)
            if narrowed:
                self.canvas.show_node(node)

        self.canvas.show_scene(lambda room: lighting(scene, item, room, keep_others=True), show)

    def _put_out(self) -> None:
        if (drawing := self.canvas.drawing) and drawing.scene.item is not None:
            self._light_beside(None)
            self.canvas.change_scene(lambda _: replace(drawing.scene, item=None), anchor=0)

    def _visit_next_node(self) -> None:
        if (drawing := self.canvas.drawing) and len(drawing.chain):
            place = drawing.chain[self._visits % len(drawing.chain)]
            self.canvas.show_node(int(drawing.layout.node[place]))
            self._visits += 1

    def _fold_all(self) -> None:
        self._light_beside(None, stepping=self.step_button.isChecked())
        self._show_first_view()

    def _unfold_all(self) -> None:
        def show(drawing: Drawing) -> None:
            self.canvas.show_drawing(drawing)
            self.canvas.fit()

        if drawing := self.canvas.drawing:
            self.canvas.show_scene(lambda _: tree_scene.unfolding_all(drawing.scene), show)

    def _describe(self) -> None:
        drawing = self.canvas.drawing
        text = " ".join(map(str, tree_scene.describe(drawing))) if drawing else ""
        self.caption.setText(text)
        self.caption.setToolTip(plain_tip(text))
