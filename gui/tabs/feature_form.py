"""The settings that the K-Means, Hierarchical and Report tabs have in common."""

from contextlib import suppress

from engine.analysis import Job
from engine.clustering.columns import feature_columns, label_column
from engine.clustering.settings import (
    MISSING_TITLES,
    NO_LABEL,
    SCALE_TITLES,
    FeatureSettings,
    Scale,
)
from engine.messages import UserError, tr
from engine.tables.table import Column, Kind
from gui.fields import NumberBox
from gui.form import Form, auto_text


def chosen_columns(form: Form) -> tuple[Column, ...]:
    """The columns that a run would use; none while the settings name one that is missing."""
    with suppress(UserError):
        if table := form.workspace.table:
            return feature_columns(table, form.value("features"))
    return ()


def add_feature_fields(form: Form) -> None:
    def label_options() -> dict[str | None, str]:
        table = form.workspace.table
        usual = label_column(table, FeatureSettings()) if table else None
        if usual is None and form.value("features.label") != NO_LABEL:
            return {None: tr("No label")}
        return {None: auto_text(usual.name if usual else "–"), NO_LABEL: tr("No label")}

    def untick_label() -> None:
        label, columns = form.value("features.label"), form.value("features.columns")
        if columns and label in columns:
            form.change({"features.columns": tuple(name for name in columns if name != label)})

    form.columns(
        "features.columns",
        tr("Columns to cluster on"),
        accept=lambda column: column.kind is not Kind.DATE,
        chosen=lambda: [column.name for column in chosen_columns(form)],
        tip=tr("Numbers and categories can be mixed. A ticked text column counts as categories."),
    )
    form.column(
        "features.label",
        tr("Label to check against"),
        extra=label_options,
        tip=tr("The known answer, if there is one. It is used for the accuracy, not to cluster."),
    ).picked.connect(untick_label)


def add_k_field(form: Form, job: Job) -> NumberBox:
    """Its "Auto" also shows the k that the last run chose."""

    def k_found() -> int | None:
        result = form.workspace.result(job)
        return None if result is None or result.settings.k is not None else int(result.k)

    return form.number(
        "k",
        tr("Clusters (k)"),
        1,
        1_000_000,
        auto=tr("Auto"),
        chosen=k_found,
        tip=tr("Auto is the label's number of classes or, without a label, 3."),
    )


def add_preparation_section(form: Form, job: Job) -> None:
    def scale_options() -> dict[Scale, object]:
        result = form.workspace.result(job)
        was_auto = result is not None and result.settings.features.scale == Scale.AUTO
        meant = SCALE_TITLES[result.features.scale] if was_auto else None
        return {**SCALE_TITLES, Scale.AUTO: auto_text(meant)}

    section = form.section(tr("Scaling and missing values"))
    section.choice(
        "features.scale",
        tr("Scaling"),
        scale_options,
        tr("Auto takes z-scores when one column is far more spread out than the others."),
    )
    section.choice("features.missing", tr("A row with a missing value"), MISSING_TITLES)


def add_fence_field(form: Form) -> None:
    form.number("outlier_fence", tr("Outlier threshold"), 0, 1000, decimals=2, step=0.5)
    form.hint(
        lambda: tr(
            "A row is an outlier if its distance to its centre is more than {fence} interquartile "
            "ranges above its cluster's upper quartile.",
            fence=form.value("outlier_fence"),
        )
    )
